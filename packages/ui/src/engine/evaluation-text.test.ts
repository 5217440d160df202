import type { Score } from '@chessdrills/chess';
import { expect, test } from '@jest/globals';
import type { Color } from 'chessops';
import { evaluationFor, evaluationText } from './evaluation-text';

test.each<[Color, Score, string, string]>([
  ['white', { cp: 124 }, '+1.2', 'White is better'],
  ['black', { cp: 124 }, '−1.2', 'Black is better'],
  ['black', { cp: -300 }, '+3.0', 'White is winning'],
  ['white', { cp: -4 }, '0.0', 'The position is level'],
  ['black', { mate: 3 }, '−M3', 'Black mates in 3'],
  ['black', { mate: -2 }, '+M2', 'White mates in 2'],
  ['white', { mate: 0 }, '#', 'Black has mated'],
])('with %s to move, %j is %s', (turn, score, figure, words) => {
  expect(evaluationText(evaluationFor(turn, score))).toMatchObject({ figure, words });
});
