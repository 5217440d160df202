import { SIDES } from '@chessdrills/chess';
import { opposite, type Color } from 'chessops';
import { DrillError } from '../../drill-error';
import { isCard, positionIn, turnAt, type Book } from './book';
import type { RepertoireFile } from './read-repertoire';

function hasMove(book: Book, key: string, san: string): boolean {
  return positionIn(book, key)?.moves.some((move) => move.san === san) ?? false;
}

function hasEveryMove(book: Book, of: Book): boolean {
  return of.positions.every(({ key, moves }) => moves.every(({ san }) => hasMove(book, key, san)));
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

/** How many of the old book's cards have none of their moves in the new one, and how many it has in all. */
function cardsLost(old: Book, book: Book): { lost: number; all: number } {
  const cards = old.positions.filter((position) => isCard(old, position));
  const lost = cards.filter(({ key, moves }) => !moves.some(({ san }) => hasMove(book, key, san)));
  return { lost: lost.length, all: cards.length };
}

function otherColour({ colour }: Book): DrillError {
  const message =
    `These lines seem to be for ${SIDES[opposite(colour)]}, and this repertoire is for ${SIDES[colour]}, ` +
    'so nothing was replaced. Add them as a new repertoire, and remove this one if you no longer want it.';
  return new DrillError('unable', 'OTHER_COLOUR', message);
}

/**
 * Refuses a file that would wipe out a repertoire by mistake. One that keeps its colour and most of its cards always passes.
 * If the caller has not said whether most may be lost, the file is refused only when it is plainly for the other colour.
 */
export function requireSafeReplacement(old: Book, { book, pgn }: RepertoireFile, mayLoseMost?: boolean): void {
  const other = opposite(old.colour);
  if (book.colour === other) {
    // The same lines may be given again, to correct the colour that they were uploaded as.
    if (hasEveryMove(book, old)) return;
    throw otherColour(old);
  }
  const { lost, all } = cardsLost(old, book);
  if (mayLoseMost || 2 * lost <= all) return;

  // One sign alone is not sure, as lichess shows a chapter from White's side by default.
  const seemsOther = isTaggedFor(other, pgn) && isShapedFor(other, book);
  if (mayLoseMost === false) {
    const figure = (count: number) => count.toLocaleString('en-GB');
    const share = lost === all ? 'every move' : `${figure(lost)} of the ${figure(all)} moves`;
    const hint = seemsOther ? ` They seem to be for ${SIDES[other]}.` : '';
    const message =
      `These lines leave out ${share} that this repertoire has for ${SIDES[old.colour]}, so nothing was replaced.` +
      `${hint} To keep both, add them as a new repertoire.`;
    throw new DrillError('unable', 'MOST_MOVES_LOST', message);
  }
  if (seemsOther) throw otherColour(old);
}
