import { mayHaveArrived } from '../src/domain/smtp';
import { composeWeeklyMail, WEEK_MILLIS } from '../src/domain/weekly-mail';

const end = Date.parse('2027-01-04');
const LINKS = { today: 'https://example.org/today', unsubscribe: 'https://example.org/unsubscribe?token=t' };
const EMPTY = {
  ...{ start: end - WEEK_MILLIS, end, daysPlayed: 0, answers: 0, right: 0, ratings: [], weakSpot: '' },
  due: { cards: 0, openings: 0, misses: 0 },
};
const textOf = (week) => composeWeeklyMail('Ann', { ...EMPTY, ...week }, LINKS)?.text;

test('the mail tells of the week, and leaves out what is empty', () => {
  const ratings = [
    { drill: 'count', rating: 1240, change: 35 },
    { drill: 'hanging', rating: 980, change: -12 },
  ];
  const due = { cards: 3, openings: 0, misses: 12 };
  const week = { daysPlayed: 5, answers: 1200, right: 900, ratings, weakSpot: 'You miss forks.', due };
  expect(textOf({ ...week, lastAnswerTime: end - 1 })).toBe(`Hello Ann,

From 28 December to 3 January you played on 5 days and gave 1,200 answers, 75% of them right.

Your ratings at the end of the week
  Count the square: 1240, up 35
  Hanging pieces: 980, down 12

Your weak spot
  You miss forks.

Due for review
  Cards from your games: 3
  Missed questions: 12

Today’s session is here:
${LINKS.today}

You asked for this weekly mail in your preferences. To stop it:
${LINKS.unsubscribe}
`);
});

test('the third week without play has the last mail, and says so', () => {
  const after = (weeks) => textOf({ lastAnswerTime: end - weeks * WEEK_MILLIS - 1 });
  expect(after(2)).toMatch(/you did not play\.\n\nToday’s session is here:\n\S+\n\nYou asked/);
  expect(after(3)).toContain('This is the last of these mails until you play again.');
  expect(after(4)).toBeUndefined();
  expect(textOf({})).toBeUndefined();
});

test.each([
  [{ message: 'connect ECONNREFUSED 127.0.0.1:25', code: 'ESOCKET' }, false],
  [{ message: 'Greeting never received', code: 'ETIMEDOUT' }, false],
  [{ message: 'Message failed: 451 Try later', code: 'EMESSAGE', responseCode: 451 }, false],
  [{ message: 'Timeout', code: 'ETIMEDOUT' }, true],
  [{ message: 'Connection closed unexpectedly', code: 'ECONNECTION' }, true],
])('after %j, whether the mail may have arrived is %s', (error, expected) => {
  expect(mayHaveArrived(error)).toBe(expected);
});
