import { bearingOn, landingSquare, positionFromFen, targetsOf, threatTo, WORTH, type Ply } from '@chessdrills/chess';
import { opposite, type Chess, type Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, joined, refutationOf, say, type Try } from './account';
import { lastPly, playMove, withFreeMove, type LastMove } from './given';
import type { Refutation } from './schemas';
import { tellExchange } from './tell-exchange';
import { tellTrap } from './tell-trap';

type Sound = { fen: string; move?: string; traps: readonly (readonly string[])[] } & LastMove;

/** The pieces that the side to move attacks, with those that come nearest to being won first. */
function temptations(start: Chess): Square[] {
  const worth = (square: Square) => WORTH[start.board.getRole(square) ?? 'king'];
  return [...start.board[opposite(start.turn)].diff(start.board.king)]
    .filter((square) => bearingOn(start, square, start.turn).length > 0)
    .sort((a, b) => threatTo(start, b) - threatTo(start, a) || worth(b) - worth(a));
}

function firstTry(start: Chess, squares: Square[], last?: Ply): Try | undefined {
  return squares.map((square) => tellExchange(start, square, last)).find((each) => each !== undefined);
}

function explainSafe(move: Ply, traps: Sound['traps']): Refutation {
  const { before, after: start, san } = move;
  if (start.isCheckmate()) return refutationOf([], [], say(explain('sound.mates', { move: san })));
  const landed = landingSquare(before, move.move);
  const tempting = temptations(start);
  const mayBeTakenInPassing = start.epSquare !== undefined && bearingOn(start, start.epSquare, start.turn).length > 0;
  const isLeftAlone = !tempting.includes(landed) && move.role !== 'king' && !mayBeTakenInPassing;
  const unattacked = isLeftAlone ? say(explain('sound.unattacked', { piece: placed(start.board, landed) })) : undefined;
  // The moved piece is the first worry, then one that it has stopped defending, then any other.
  const deserted = tempting.filter((square) => bearingOn(before, square, before.turn).includes(move.move.from));
  const others = start.isCheck() ? [] : tempting.filter((square) => !unattacked || !start.board.pawn.has(square));
  const worries = [...tempting.filter((square) => square === landed), ...deserted, ...others];
  const tried = traps[0] ? tellTrap(start, traps[0], move) : firstTry(start, worries, move);
  const quiet = tempting.length === 0 && !unattacked && !mayBeTakenInPassing;
  const calm = quiet ? say(explain('sound.noCaptures', { player: before.turn })) : unattacked;
  return refutationOf(
    tried?.plies ?? [],
    [],
    joined([say(explain('sound.safe', { move: san })), calm, tried?.account]),
  );
}

function explainNoThreat(start: Chess, traps: Sound['traps'], last?: Ply): Refutation {
  const tempting = temptations(start);
  const attacked = last ? tempting.filter((square) => targetsOf(start, last.move.to).includes(square)) : [];
  const tried = traps[0] ? tellTrap(start, traps[0]) : firstTry(start, [...attacked, ...tempting], last);
  const calm = tempting.length === 0 ? say(explain('sound.noCaptures', { player: opposite(start.turn) })) : undefined;
  const verdict = say(explain('sound.noThreat', { side: start.turn }));
  return refutationOf(tried?.plies ?? [], [], joined([verdict, calm, tried?.account]));
}

/** Why `move` is safe in `fen`, or with no move, why nothing is threatened. Each trap begins with the opponent's capture. */
export function explainSound(sound: Sound): Refutation {
  const { fen, move, traps } = sound;
  if (move) return explainSafe(playMove(positionFromFen(fen), move), traps);
  return explainNoThreat(withFreeMove(fen), traps, lastPly(sound));
}
