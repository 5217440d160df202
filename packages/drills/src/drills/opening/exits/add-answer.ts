import { makeFen } from 'chessops/fen';
import { DrillError } from '../../../drill-error';
import { indexIn, preparedIn, turnAt, type Book } from '../book';
import { endOf, keysAlong, type Line } from '../line';
import type { Judge } from '../teaching/judge';
import { tourOf } from '../walk';

/**
 * The line to add to a book, for a game's moves that end with the opponent's move and the player's answer. It takes the
 * book's own way there, as the game's may pass through moves that the player never meant to prepare.
 */
export function lineForAnswer(book: Book, game: Line): Line {
  const [, key = '', before = ''] = keysAlong(game).reverse();
  const at = indexIn(book, before);
  const path = at === undefined || turnAt({ key }) !== book.colour ? undefined : tourOf(book).walk.pathTo(at);
  const start = path && book.starts.find((each) => each.at === path.start);
  if (!start) {
    const message = 'An answer is added to a move that the opponent plays in a position of the repertoire.';
    throw new DrillError('unable', 'NOT_IN_REPERTOIRE', message);
  }
  const prepared = preparedIn(book, key).map(({ san }) => san);
  if (prepared.length > 0 && !prepared.includes(game.moves.at(-1) ?? '')) {
    throw new DrillError('unable', 'ALREADY_ANSWERED', `This repertoire already answers that with ${prepared[0]}.`);
  }
  return { startFen: start.fen, moves: [...path.moves, ...game.moves.slice(-2)] };
}

/** Refuses a line whose last move the engine refutes, with the reason. */
export async function requireUnrefuted(judge: Judge, { startFen, moves }: Line): Promise<void> {
  const position = endOf({ startFen, moves: moves.slice(0, -1) });
  const { refutation } = await judge(makeFen(position.toSetup()), moves.at(-1) ?? '');
  if (refutation) throw new DrillError('unable', 'MOVE_REFUTED', refutation.reason);
}
