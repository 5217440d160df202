import { expect, test } from '@jest/globals';
import { placeText, shareText, waitText } from './result-text';

test('a shared result is the date, the marks, the time and the link', () => {
  const marks = [0, 2, 0].map((error) => ({ error, millis: 19_900 }));
  expect(shareText('2027-01-02', marks, 'https://drills.example.org')).toBe(
    'Chess Drills daily, 2 January 2027\n✅❌✅ 2/3 in 1:00\nhttps://drills.example.org/daily',
  );
});

test.each([
  [[0, 1, 0], 1, 'You are the first to finish. Come back later to see how others did.'],
  [[1, 1, 0], 1, 'Only 1 other player has finished, too few to say how hard it was.'],
  [[4, 4, 3], 2, 'None of the 10 other players got more right.'],
  [[4, 4, 3], 1, 'You got more right than 40% of the 10 other players.'],
  [[4, 4, 3], 0, 'Of the 10 other players, 3 got no more right than you.'],
])('among the scores %j, the place of %i is told honestly', (scores, score, text) => {
  expect(placeText(scores, score)).toBe(text);
});

test('the wait is rounded up to a minute', () => {
  expect([1, 3_599_000, 7_261_000].map(waitText)).toEqual(['1 minute', '1 hour', '2 hours and 2 minutes']);
});
