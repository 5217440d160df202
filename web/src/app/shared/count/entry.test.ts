import { expect, test } from '@jest/globals';
import { blankEntry, enter, isComplete, toAnswer, type EntryInput } from './entry';

/** Digits are typed; w2 and b2 are taps; < > are the arrows, x is Backspace, u is Undo, . skips, and s2 picks a square. */
function play(script: string) {
  const inputs = script.split(' ').map((word): EntryInput => {
    const count = Number(word.at(-1));
    if (/^\d$/.test(word)) return { kind: 'digit', count };
    if (/^[wb]/.test(word)) return { kind: 'tap', color: word[0] === 'w' ? 'white' : 'black', count };
    if (word[0] === 's') return { kind: 'select', square: count };
    if (word === '<' || word === '>') return { kind: 'move', by: word === '<' ? -1 : 1 };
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
