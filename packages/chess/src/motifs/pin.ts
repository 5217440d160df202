import { ray, type Chess, type Color, type Square } from 'chessops';
import { WORTH } from '../hanging';
import type { Ply } from '../tactics/lines';
import { stepsTo, type Combination, type Prize } from './combination';
import { bearingOn, linedUpOn, threatTo, worthOn, xraysOf, type Xray } from './geometry';

/**
 * - `made`: a move pins a piece, which is lost, or else the one behind it is.
 * - `attacked`: a move attacks a piece that was pinned already.
 * - `defender`: the pinned piece cannot take on `square`.
 * - `broken`: the mistake moved the pinned piece. The squares are those before it.
 */
export type Pin = Xray & { motif: 'pin'; at: number } & (
    { kind: 'made' | 'attacked' | 'broken' } | { kind: 'defender'; square: Square }
  );

/** The x-rays in which moving the front piece is illegal, or loses a more valuable one. */
function pinsBy(position: Chess, side: Color): Xray[] {
  const worth = (square: Square) => worthOn(position.board, square);
  return xraysOf(position, side).filter(({ front, behind }) => {
    if (worth(behind) <= worth(front)) return false;
    const opened = position.clone();
    opened.board.take(front);
    return threatTo(opened, behind) > 0;
  });
}

/** The pin that keeps a piece from taking the one that has just moved, where that would otherwise pay. */
export function pinnedGuard({ after, before, move }: Ply, index: number): Pin | undefined {
  const worth = (square: Square) => worthOn(after.board, square);
  const guards = bearingOn(after, move.to, after.turn);
  const isBacked = bearingOn(after, move.to, before.turn).length >= guards.length;
  const pin = pinsBy(after, before.turn).find(
    ({ attacker, front }) =>
      guards.includes(front) && !ray(attacker, front).has(move.to) && (!isBacked || worth(front) <= worth(move.to)),
  );
  return pin && { motif: 'pin', kind: 'defender', at: index + 1, square: move.to, ...pin };
}

/** A pinned piece cannot take back, or cannot take the piece that is about to win the prize. */
export function pinnedDefender(combination: Combination, prize: Prize): Pin | undefined {
  const moves = [prize, ...stepsTo(combination, prize, 2)];
  for (const { index, ply } of moves) {
    const pin = pinnedGuard(ply, index);
    if (!pin) continue;
    const reply = combination.plies[index + 1]?.move;
    const takesAnyway = reply?.from === pin.front && reply.to === ply.move.to;
    if (takesAnyway ? prize.square === pin.behind : reply?.to !== ply.move.to || index === prize.index) return pin;
  }
  return undefined;
}

/** A pinned piece is attacked and cannot run, or runs and gives up the one behind it. */
export function pinnedTarget(combination: Combination, prize: Prize): Pin | undefined {
  const { side } = combination;
  for (const { index, ply, victim, taker } of stepsTo(combination, prize, 3).reverse()) {
    const { before, after, move } = ply;
    const pin = pinsBy(after, side).find(({ attacker, front, behind }) => {
      if (attacker !== move.to && !linedUpOn(after, front, side).includes(move.to)) return false;
      if (victim === behind) return taker === attacker && prize.square === behind && threatTo(after, front) > 0;
      if (victim !== front || !(prize.isDesperado || ray(attacker, front).has(prize.square))) return false;
      // The pin may only hold the piece until a second attacker comes.
      return threatTo(after, front) > 0 || (attacker === move.to && prize.square === front);
    });
    if (!pin) continue;
    const wasPinned = pinsBy(before, side).some(
      ({ attacker, front }) => attacker === pin.attacker && front === pin.front,
    );
    return { motif: 'pin', kind: wasPinned ? 'attacked' : 'made', at: index + 1, ...pin };
  }
  return undefined;
}

export function brokenPin({ mistake, side }: Combination, prize: Prize): Pin | undefined {
  if (!mistake || prize.index > 0 || worthOn(mistake.before.board, prize.square) < WORTH.rook) return undefined;
  const pin = pinsBy(mistake.before, side).find(
    ({ attacker, front, behind }) =>
      attacker === prize.ply.move.from && front === mistake.move.from && behind === prize.square,
  );
  return pin && { motif: 'pin', kind: 'broken', at: -1, ...pin };
}
