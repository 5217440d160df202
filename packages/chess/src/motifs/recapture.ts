import type { Chess, NormalMove, Role, Square } from 'chessops';
import { allMoves, promotes } from '../moves/all-moves';
import type { Combination, Prize } from './combination';
import { bearingOn, matingMove, played, targetsOf, threatTo, worthOn } from './geometry';

/**
 * A capture is not taken back, as `blow` would follow: a mate, a check that forks a `target`, or a capture or mate on
 * the square `guarded`, which the defender has left or the captured piece was defending (`isRemoved`). The squares are those after the capture.
 */
export type FailedRecapture = { kind: 'recapture'; at: number; recapture: NormalMove; blow: NormalMove } & (
  { motif: 'mate' } | { motif: 'fork'; target: Role } | { motif: 'overload'; guarded: Square; isRemoved?: boolean }
);

const queening = (position: Chess, from: Square, to: Square): NormalMove =>
  promotes(position, { from, to }) ? { from, to, promotion: 'queen' } : { from, to };

/** A check with a second target that wins more than `stake`, whatever the answer. */
function forkingCheck(position: Chess, stake: number): { blow: NormalMove; target: Role } | undefined {
  for (const blow of allMoves(position)) {
    const after = played(position, blow);
    if (!after.ctx().checkers.has(blow.to)) continue;
    const square = targetsOf(after, blow.to).find((each) => {
      if (after.board.king.has(each)) return false;
      return allMoves(after).every(
        ({ from, to }) => to !== blow.to && threatTo(played(after, { from, to }), from === each ? to : each) > stake,
      );
    });
    const target = square === undefined ? undefined : after.board.getRole(square);
    if (target) return { blow, target };
  }
  return undefined;
}

/** An engine's line does not show a recapture that fails, so it is tried here. */
export function failedRecapture({ plies }: Combination, { index, ply }: Prize): FailedRecapture | undefined {
  const { before, after, move } = ply;
  const taken = worthOn(before.board, move.to);
  if (plies[index + 1]?.move.to === move.to || ply.role === 'king' || threatTo(after, move.to) < taken)
    return undefined;
  const defender = bearingOn(after, move.to, after.turn).find((from) => after.dests(from).has(move.to));
  if (defender === undefined) return undefined;
  const found = { kind: 'recapture' as const, at: index + 1, recapture: queening(after, defender, move.to) };
  const then = played(after, found.recapture);
  const wasGuarded = (square: Square) => bearingOn(after, square, after.turn).includes(defender);

  const mate = matingMove(then);
  if (mate && wasGuarded(mate.to)) return { ...found, motif: 'overload', guarded: mate.to, blow: mate };
  if (mate) return { ...found, motif: 'mate', blow: mate };
  const stake = Math.max(0, worthOn(after.board, move.to) - taken);
  for (const guarded of then.board[after.turn].without(move.to).diff(then.board.king)) {
    const isRemoved = !wasGuarded(guarded);
    if (isRemoved && !bearingOn(before, guarded, after.turn).includes(move.to)) continue;
    if (threatTo(then, guarded) <= Math.max(stake, threatTo(isRemoved ? before : after, guarded))) continue;
    const from = bearingOn(then, guarded, then.turn).find((taker) => then.dests(taker).has(guarded));
    if (from !== undefined)
      return { ...found, motif: 'overload', guarded, isRemoved, blow: queening(then, from, guarded) };
  }
  const fork = forkingCheck(then, stake);
  return fork && { ...found, motif: 'fork', ...fork };
}
