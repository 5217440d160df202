// A study stores figures alone. These are the words for them.
import type { Estimate, Figure } from '@chessdrills/contracts/ranking';
import type { TOPIC } from '@chessdrills/contracts/spellings';
import { DRILL_HEADINGS, IDEA_NOUNS, MOTIF_NOUNS, type DrillName, type Pattern } from '@chessdrills/drills';

export type Topic = ReturnType<typeof TOPIC.word>;

const PATTERN_NOUNS: Record<Pattern, string> = {
  falseAlarm: 'cases in which all is safe',
  undefended: 'undefended pieces',
  cheaperAttacker: 'pieces that a cheaper one attacks',
  outnumbered: 'outnumbered pieces',
  draw: 'draws',
  upset: 'wins by the side with less material',
};
const NOUNS: Record<string, string> = { ...MOTIF_NOUNS, ...IDEA_NOUNS, ...PATTERN_NOUNS };
const GROUPS: Record<string, string> = {
  all: 'players',
  new: 'new players',
  under900: 'players rated under 900',
  from900: 'players rated from 900 to 1199',
  from1200: 'players rated 1200 or more',
  noAnswer: 'those who gave no answer on their first day',
  fewAnswers: 'those who gave a few answers on their first day',
  fullSitting: 'those who played a sitting or more on their first day',
  joinedAtOnce: 'those who became members on their first day',
  notJoined: 'those who did not become members on their first day',
};

const percent = (share = 0) => `${Math.round(100 * Math.abs(share))}%`;
const headingOf = ({ drill }: Figure) => DRILL_HEADINGS[drill as DrillName];
const whoIn = ({ group }: Figure) => GROUPS[group] ?? `those who began in ${group}`;

function hardest(figure: Figure, { value }: Estimate): string {
  const { drill, subject, username, others } = figure;
  // A discovery is a check in counting, and any attack in a tactic.
  const noun =
    subject === 'discovery' && drill !== 'count' && drill !== 'board' ? MOTIF_NOUNS.discovery : NOUNS[subject];
  const who = username ? `${username} misses` : `${whoIn(figure)} miss`;
  return `${headingOf(figure)}: ${who} ${percent(value)} of ${noun}, against ${percent(others)} of the rest.`;
}

function learning(figure: Figure, { value }: Estimate): string {
  const { measure, subject } = figure;
  if (measure === 'gameSlope') {
    const change = `${Math.abs(value)} ${value < 0 ? 'fewer' : 'more'} mistakes per 100 moves`;
    const among = subject === 'withinPlayers' ? 'In the same player’s games' : 'From player to player';
    return `${among}, twice the training goes with ${change}. That is an association, and shows no cause.`;
  }
  const [first, last] = subject.split('-');
  const when = last ? `by answers ${first} to ${last}` : `from answer ${first} on`;
  const points = Math.round(-100 * value);
  const change = measure === 'timeChange' ? `take ${percent(value)} less time` : `miss ${points} fewer in 100`;
  return `${headingOf(figure)}: ${when}, ${whoIn(figure)} ${change} than in their first 20, on questions as hard.`;
}

function unfair(figure: Figure): string {
  const { question, count, others } = figure;
  const agreed = `${question?.agreed} of ${count} strong players gave the same wrong answer`;
  const where = question?.square ? ` on ${question.square}` : '';
  return `${headingOf(figure)}: ${agreed}${where}. They miss ${percent(others)} of such questions otherwise.`;
}

function resets({ subject, username, resets: record }: Figure, { value, low }: Estimate): string {
  const better = `${percent(value)} better than on all their answers`;
  if (!record) return `Members who have reset the ${subject} list score ${better}, by luck or by learning.`;
  const cause = low > 0 ? 'The answers that they kept are clearly the better ones' : 'Luck alone could give that';
  return `${username} has reset the ${subject} list ${record.resets} times, stopped at their best spell, and scores ${better}. ${cause}.`;
}

function retention(figure: Figure, { value }: Estimate): string {
  const { subject, others } = figure;
  return `After a ${subject}, ${percent(value)} of ${whoIn(figure)} came back, against ${percent(others)} of the others.`;
}

const FINDINGS = { hardest, learning, unfair, resets, retention };

export function sentenceOf(topic: Topic, figure: Figure): string {
  return figure.standsOut && figure.estimate ? FINDINGS[topic](figure, figure.estimate) : '';
}

export const SUMMARIES: Record<Topic, Record<'found' | 'nothing' | 'tooLittleData', string>> = {
  hardest: {
    found: 'Some things are clearly harder than the rest.',
    nothing: 'No idea or motif is clearly harder than the rest, for any group or member.',
    tooLittleData: 'There is too little data to compare. A figure takes 30 squares or questions, from 5 players.',
  },
  learning: {
    found: 'There is clear change with training.',
    nothing: 'There is no clear sign that players improve.',
    tooLittleData: 'There is too little data. A curve takes 5 players who go well past 20 answers in one drill.',
  },
  unfair: {
    found: 'Strong players agree on a wrong answer, too often for chance.',
    nothing: 'No question is clearly unfair.',
    tooLittleData: 'There is too little data. No question has been answered by 5 strong players yet.',
  },
  resets: {
    found: 'Some members score better since resetting than on all their answers.',
    nothing: 'Resets have bought nothing clear, and nobody gains by resetting again and again.',
    tooLittleData: 'There is too little data. Nobody has 10 ranked answers both before and since their last reset.',
  },
  retention: {
    found: 'Some groups come back at clearly different rates.',
    nothing: 'No group comes back clearly more or less often than the others.',
    tooLittleData: 'There is too little data to compare groups. A figure takes 10 accounts.',
  },
};
