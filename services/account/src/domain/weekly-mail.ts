import { DRILL_HEADINGS, type DrillName } from '@chessdrills/drills';

export const WEEK_MILLIS = 7 * 24 * 60 * 60_000;
/** So many weeks in a row without an answer still get a mail. Then none comes until the player is back. */
const QUIET_WEEKS = 3;

export interface Week {
  start: number;
  end: number;
  daysPlayed: number;
  answers: number;
  right: number;
  lastAnswerTime?: number;
  ratings: { drill: DrillName; rating: number; change: number }[];
  weakSpot: string;
  due: { cards: number; openings: number; misses: number };
}

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
const counted = (count: number, noun: string) => `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
const listed = (heading: string, lines: string[]) => lines.length > 0 && [heading, ...lines].join('\n  ');

function ratingLine({ drill, rating, change }: Week['ratings'][number]): string {
  const line = `${DRILL_HEADINGS[drill]}: ${rating}`;
  return change === 0 ? `${line}, unchanged` : `${line}, ${change > 0 ? 'up' : 'down'} ${Math.abs(change)}`;
}

function dueLines({ cards, openings, misses }: Week['due']): string[] {
  const kinds = { 'Cards from your games': cards, 'Opening moves': openings, 'Missed questions': misses };
  return Object.entries(kinds).flatMap(([kind, count]) => (count > 0 ? `${kind}: ${count}` : []));
}

/** Plain text. There is none for a player who has been away too long, or has never played. */
export function composeWeeklyMail(username: string, week: Week, links: { today: string; unsubscribe: string }) {
  const { start, end, daysPlayed, answers, right, lastAnswerTime = -Infinity } = week;
  const quietWeeks = Math.ceil((end - lastAnswerTime) / WEEK_MILLIS) - 1;
  if (quietWeeks > QUIET_WEEKS) return undefined;
  const period = `From ${DAY.format(start)} to ${DAY.format(end - 1)}`;
  const paragraphs = [
    `Hello ${username},`,
    answers > 0
      ? `${period} you played on ${counted(daysPlayed, 'day')} and gave ${counted(answers, 'answer')}, ${Math.round((100 * right) / answers)}% of them right.`
      : `${period} you did not play.`,
    listed('Your ratings at the end of the week', week.ratings.map(ratingLine)),
    week.weakSpot && listed('Your weak spot', [week.weakSpot]),
    listed('Due for review', dueLines(week.due)),
    `Today’s session is here:\n${links.today}`,
    quietWeeks === QUIET_WEEKS && 'This is the last of these mails until you play again.',
    `You asked for this weekly mail in your preferences. To stop it:\n${links.unsubscribe}`,
  ];
  return { subject: 'Your week at Chess Drills', text: `${paragraphs.filter(Boolean).join('\n\n')}\n` };
}
