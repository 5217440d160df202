import { expect, test } from '@jest/globals';
import { gameLine } from './game-line';
import { gameCaption, knownTags } from './game-tags';

test('a game that starts from a position numbers its moves from there', () => {
  const startFen = '4k3/8/8/8/8/8/4P3/4K2R b K - 0 40';
  const line = gameLine({ tags: {}, startFen, moves: ['Kd7', 'O-O', 'Ke6'], ply: 0 });
  expect(line.map(({ name }) => name)).toEqual(['Start', '40… Kd7', '41. O-O', '41… Ke6']);
  expect(line[2]?.fen).toBe('8/3k4/8/8/8/8/4P3/5RK1 b - - 2 41');
});

test('the players come first, and whatever is unknown is left out', () => {
  const tags = { Date: '1960.??.??', White: 'Tal, Mikhail', Black: '?', EventDate: '????.??.??', Round: '-' };
  expect(knownTags(tags)).toEqual([
    ['White', 'Tal, Mikhail'],
    ['Date', '1960'],
  ]);
  expect(gameCaption(tags)).toBe('Tal – Unknown, 1960');
});
