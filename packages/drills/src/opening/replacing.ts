import { SIDES } from '@chessdrills/chess';
import { opposite, type Color } from 'chessops';
import { DrillError } from '../drill-error';
import { positionIn, turnAt, type Book } from './book';
import type { RepertoireFile } from './read-repertoire';

/** The share of the old book's moves, by either side, that the new one has too. */
function shareKept(old: Book, book: Book): number {
  const kept = old.positions.flatMap(({ key, moves }) =>
    moves.map(({ san }) => positionIn(book, key)?.moves.some((move) => move.san === san)),
  );
  return kept.filter(Boolean).length / kept.length;
}

/** A repertoire branches at the opponent's moves, and its lines end with the player's. */
function isShapedFor(colour: Color, { positions }: Book): boolean {
  const signs = (side: Color) =>
    positions.reduce((sum, at) => sum + (turnAt(at) === side ? 0 : Math.abs(at.moves.length - 1)), 0);
  return signs(colour) > signs(opposite(colour));
}

function isTaggedFor(colour: Color, pgn: string): boolean {
  const shows = (side: Color) => new RegExp(`^\\[Orientation "${side}"\\]`, 'im').test(pgn);
  return shows(colour) && !shows(opposite(colour));
}

function isForOtherColour(old: Book, { book, pgn }: RepertoireFile): boolean {
  const [other, kept] = [opposite(old.colour), shareKept(old, book)];
  // The same lines may be given again, to correct the colour that they were uploaded as.
  if (book.colour === other) return kept < 1;
  // Neither sign is sure, as lichess shows a chapter from White's side by default. A file with one must look unrelated too.
  return [isTaggedFor(other, pgn), isShapedFor(other, book), kept <= 0.5].filter(Boolean).length >= 2;
}

/** Refuses a file that would put lines for the other colour in the place of a repertoire. */
export function requireSameColour(old: Book, file: RepertoireFile): void {
  if (!isForOtherColour(old, file)) return;
  const message =
    `These lines seem to be for ${SIDES[opposite(old.colour)]}, and this repertoire is for ${SIDES[old.colour]}, ` +
    'so nothing was replaced. Add them as a new repertoire, and remove this one if you no longer want it.';
  throw new DrillError('unable', 'OTHER_COLOUR', message);
}
