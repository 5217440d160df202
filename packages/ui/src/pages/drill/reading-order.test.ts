import { expect, test } from '@jest/globals';
import { inReadingOrder, neighbour } from './reading-order';

const SQUARES = ['d3', 'e3', 'd4', 'd5', 'e5'];

test('squares are read as they lie on the screen', () => {
  expect(inReadingOrder(SQUARES, 'white')).toEqual(['d5', 'e5', 'd4', 'd3', 'e3']);
  expect(inReadingOrder(SQUARES, 'black')).toEqual(['e3', 'd3', 'd4', 'e5', 'd5']);
});

test.each([
  ['white', 'd5', 'ArrowDown', 'd4'],
  ['white', 'e5', 'ArrowDown', 'e3'],
  ['white', 'e5', 'ArrowRight', 'd4'],
  ['white', 'd5', 'ArrowLeft', undefined],
  ['white', 'd5', 'ArrowUp', undefined],
  ['white', 'd5', 'x', undefined],
  ['black', 'd5', 'ArrowUp', 'd4'],
] as const)('with %s at the bottom, from %s, %s leads to %s', (orientation, from, key, to) => {
  expect(neighbour(inReadingOrder(SQUARES, orientation), from, key, orientation)).toBe(to);
});
