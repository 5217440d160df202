import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { blankEntry, currentSquare, enter, isComplete, toAnswer, type EntryInput } from './entry';

/** Digits are typed; w2 and b2 are taps; < > ^ are the arrows, x is Backspace, u is Undo, . skips, and s2 picks a square. */
function play(script: string) {
  const inputs = script.split(' ').map((word): EntryInput => {
    const count = Number(word.at(-1));
    if (/^\d$/.test(word)) return { kind: 'digit', count };
    if (/^[wb]/.test(word)) return { kind: 'tap', color: word[0] === 'w' ? 'white' : 'black', count };
    if (word[0] === 's') return { kind: 'select', square: count };
    if (word === '<' || word === '>') return { kind: 'move', by: word === '<' ? -1 : 1 };
    if (word === '^') return { kind: 'move', by: -2 };
    if (word === '.') return { kind: 'skip' };
    return { kind: word === 'x' ? 'backspace' : 'undo' };
  });
  return inputs.reduce(enter, blankEntry(3));
}

test.each([
  ['six digits fill it', '1 2 3 4 5 0', '123450', 6],
  ['a seventh digit changes nothing', '1 2 3 4 5 0 9', '123450', 6],
  ['six taps fill it', 'w1 b2 w3 b4 w5 b0', '123450', 6],
  ['Black may be tapped first', 'b2 w1 b4 w3 b0 w5', '123450', 6],
  ['a second tap on one row corrects the first', 'w1 w2', '2_____', 1],
  ['a finished square is tapped again in two taps', '1 2 3 4 s0 w5 b0', '5034__', 2],
  ['a finished square may be tapped again Black first', 'w1 b1 w2 b2 w3 b3 s0 b0 w4', '402233', 2],
  ['so may a half-finished one', 'w1 s1 s0 b0 w4', '40____', 2],
  ['Backspace erases a Black that was tapped first', '1 2 b3 x', '12____', 2],
  ['up and down keep to their side', '> ^ 1', '_1____', 2],
  ['Backspace erases the last digit', '1 2 3 x', '12____', 2],
  ['Backspace erases the sixth digit', '1 2 3 4 5 0 x', '12345_', 5],
  ['Backspace erases under the cursor', '1 2 3 < < x', '1_3___', 1],
  ['Backspace on nothing does nothing', 'x', '______', 0],
  ['the arrows stop at the ends', '< 1 > > > > > > 2', '1____2', 1],
  ['a digit overwrites', '1 2 < < 3', '32____', 1],
  ['the end leads back to what was skipped', 's1 1 2 3 4', '__1234', 0],
  ['Undo takes back taps in the order made', 'b2 w1 u', '_2____', 0],
  ['Undo restores an overwritten number', 'w1 w2 u', '1_____', 1],
  ['a skip makes the rest of a square zeros', '. 2 .', '0020__', 4],
  ['a skip keeps what is there', '1 2 < < .', '12____', 2],
  ['Undo takes back a whole skip', '. u', '______', 0],
  ['Undo stops at the start', '1 u u', '______', 0],
])('%s', (_, script, slots, cursor) => {
  const entry = play(script);
  expect([entry.slots.map((count) => count ?? '_').join(''), entry.cursor]).toEqual([slots, cursor]);
  expect(isComplete(entry)).toBe(!slots.includes('_'));
});

test('an answer pairs the numbers with their squares, and takes blanks as zeros', () => {
  expect(toAnswer(play('1 2 3'), ['e4', 'd5', 'c6']).counts).toEqual({
    e4: { white: 1, black: 2 },
    d5: { white: 3, black: 0 },
    c6: { white: 0, black: 0 },
  });
});

// Three squares, a quarter of the board, and all of it but the kings' squares.
describe.each([3, 16, 62])('with %i squares, after any input', (squares) => {
  const count = fc.nat(9);
  const square = fc.nat(squares - 1);
  const input = fc.oneof(
    fc.record({ kind: fc.constantFrom('digit', 'tap'), color: fc.constantFrom('white', 'black'), count }),
    fc.record({ kind: fc.constant('select'), square }),
    fc.record({ kind: fc.constant('move'), by: fc.constantFrom(-2, -1, 1, 2) }),
    fc.record({ kind: fc.constantFrom('skip', 'backspace', 'undo') }),
  ) as fc.Arbitrary<EntryInput>;
  const entry = fc
    .array(input, { maxLength: 40, size: 'max' })
    .map((inputs) => inputs.reduce(enter, blankEntry(squares)));
  const SEEDED = { seed: 12, numRuns: 300 };

  test('a picked square takes a tap on each row, in either order, and no other square changes', () => {
    const property = fc.property(entry, square, count, count, fc.boolean(), (before, at, white, black, blackFirst) => {
      const taps: EntryInput[] = [
        { kind: 'tap', color: 'white', count: white },
        { kind: 'tap', color: 'black', count: black },
      ];
      const after = (blackFirst ? taps.toReversed() : taps).reduce(
        enter,
        enter(before, { kind: 'select', square: at }),
      );
      expect(after.slots).toEqual(before.slots.toSpliced(at * 2, 2, white, black));
      if (at < squares - 1) expect(after.cursor).toBe(at * 2 + 2);
      else expect(after.cursor % 2).toBe(0);
    });
    fc.assert(property, SEEDED);
  });

  test('a count goes only to the square that is shown, and Undo takes it back', () => {
    const property = fc.property(entry, input, (before, next) => {
      const after = enter(before, next);
      const changed = after.slots.flatMap((slot, i) => (slot === before.slots[i] ? [] : i >> 1));
      expect(after.slots).toHaveLength(squares * 2);
      expect(after.cursor >= 0 && after.cursor <= squares * 2).toBe(true);
      if (next.kind === 'undo' || changed.length === 0) return;
      expect(enter(after, { kind: 'undo' })).toEqual(before);
      if (next.kind !== 'backspace') expect(new Set(changed)).toEqual(new Set([currentSquare(before)]));
    });
    fc.assert(property, SEEDED);
  });
});
