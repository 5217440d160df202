import { expect, test } from '@jest/globals';
import { partsLeftOut } from './upload';

test('a chapter that the site left out is named, and its other notes are not', () => {
  const harmless = { line: 1, reason: 'Chapter 1 asks nothing: it has no move for Black' };
  const lost = { line: 9, reason: 'Chapter 2 is left out: it is too long', chapterLeftOut: 2 };
  expect(partsLeftOut('Caro', { notes: [harmless] })).toEqual([]);
  expect(partsLeftOut('Caro', { notes: [harmless, lost, lost] })).toEqual([
    'Part of “Caro” stays in the practice app. Chapter 2 is left out: it is too long. So is at least 1 more.',
  ]);
});
