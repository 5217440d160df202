import type { Answer } from '@chessdrills/contracts/http';
import type { Color } from 'chessops';

/** The numbers being entered: White's then Black's, for each square in turn. */
export interface Entry {
  slots: readonly (number | null)[];
  /** The slot that the next digit fills; one past the last when there is nothing left to do. */
  cursor: number;
  /** Black's row has just been tapped, so a tap on White's finishes the square. */
  blackFirst?: boolean;
  /** What Undo brings back. */
  before: Entry | null;
}

export type EntryInput =
  | { kind: 'digit'; count: number }
  | { kind: 'tap'; color: Color; count: number }
  | { kind: 'skip' }
  | { kind: 'move'; by: number }
  | { kind: 'select'; square: number }
  | { kind: 'backspace' }
  | { kind: 'undo' };

export function blankEntry(squares: number): Entry {
  return { slots: Array<null>(squares * 2).fill(null), cursor: 0, before: null };
}

export function enter(entry: Entry, input: EntryInput): Entry {
  const { slots, cursor } = entry;
  switch (input.kind) {
    case 'digit':
      return cursor < slots.length ? fill(entry, cursor, input.count, cursor + 1) : entry;
    case 'tap':
      return tap(entry, input.color, input.count);
    case 'skip': {
      const white = currentSquare(entry) * 2;
      const zeroed = fill(
        { ...entry, slots: slots.with(white, slots[white] ?? 0) },
        white + 1,
        slots[white + 1] ?? 0,
        white + 2,
      );
      return { ...zeroed, before: entry };
    }
    case 'move':
      return cursor + input.by in slots ? { ...entry, cursor: cursor + input.by, blackFirst: false } : entry;
    case 'select':
      return { ...entry, cursor: input.square * 2, blackFirst: false };
    case 'backspace': {
      if (entry.blackFirst) return { slots: slots.with(cursor + 1, null), cursor, before: entry };
      const slot = typeof slots[cursor] === 'number' ? cursor : cursor - 1;
      return slot < 0 ? entry : { slots: slots.with(slot, null), cursor: slot, before: entry };
    }
    case 'undo':
      return entry.before ?? entry;
  }
}

/** The rows may be tapped in either order, so a square is left only after a tap on each, whatever it held before. */
function tap(entry: Entry, color: Color, count: number): Entry {
  const white = currentSquare(entry) * 2;
  if (color === 'white' && !entry.blackFirst) return fill(entry, white, count, white + 1);
  if (color === 'black' && entry.cursor === white) return { ...fill(entry, white + 1, count, white), blackFirst: true };
  const filled = fill(entry, color === 'white' ? white : white + 1, count, white + 2);
  // A square that was passed over takes both taps too.
  return { ...filled, cursor: filled.cursor - (filled.cursor % 2) };
}

function fill(entry: Entry, slot: number, count: number, next: number): Entry {
  const slots = entry.slots.with(slot, count);
  const skipped = slots.indexOf(null);
  return { slots, cursor: next === slots.length && skipped >= 0 ? skipped : next, before: entry };
}

export function currentSquare({ slots, cursor }: Entry): number {
  return Math.floor(Math.min(cursor, slots.length - 1) / 2);
}

export function currentColor({ slots, cursor }: Entry): Color | null {
  if (cursor === slots.length) return null;
  return cursor % 2 === 0 ? 'white' : 'black';
}

export function isComplete({ slots }: Entry): boolean {
  return !slots.includes(null);
}

export function isBegun({ slots }: Entry): boolean {
  return slots.some((count) => count !== null);
}

/** The numbers and the cursor without their history, if there are any numbers. */
export function entryToKeep(entry: Entry): Entry | null {
  return isBegun(entry) ? { slots: entry.slots, cursor: entry.cursor, before: null } : null;
}

/** Blanks are zeros. */
export function toAnswer({ slots }: Entry, squares: readonly string[]): Required<Pick<Answer, 'counts'>> {
  const counts = squares.map(
    (square, i) => [square, { white: slots[i * 2] ?? 0, black: slots[i * 2 + 1] ?? 0 }] as const,
  );
  return { counts: Object.fromEntries(counts) };
}
