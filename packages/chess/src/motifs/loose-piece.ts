import { between, opposite, type Board, type Square } from 'chessops';
import { WORTH } from '../hanging';
import type { Ply } from '../tactics/lines';
import { whereWas, type Combination, type Prize } from './combination';
import { bearingOn, linedUpOn, threatTo, worthOn } from './geometry';

/** What the mistake did to the piece. A `defender` is given where it stood before that move. */
export type Cause =
  | { kind: 'moved' | 'captured' | 'ignored' }
  | { kind: 'opened'; attacker: Square }
  | { kind: 'deserted' | 'blocked'; defender: Square };

/** A piece that can simply be taken where the line begins. */
export interface LoosePiece {
  motif: 'hanging' | 'miscount';
  kind: 'undefended' | 'cheaperAttacker' | 'outnumbered';
  at: 0;
  piece: Square;
  /** The one that takes it comes first. */
  attackers: [Square, ...Square[]];
  defenders: Square[];
  cause?: Cause;
}

export function loosePiece({ start, side, plies, mistake }: Combination, prize: Prize): LoosePiece | undefined {
  const piece = prize.square;
  const taker = whereWas(plies, prize.ply.move.from, prize.index, 0);
  if (whereWas(plies, piece, prize.index, 0) !== piece) return undefined;
  const isEnPassant = prize.index === 0 && piece !== prize.ply.move.to;
  const square = prize.ply.move.to;
  if (!isEnPassant && !(bearingOn(start, piece, side).includes(taker) && threatTo(start, piece) > 0)) return undefined;

  const attackers: LoosePiece['attackers'] = [
    taker,
    ...linedUpOn(start, square, side).filter((from) => from !== taker),
  ];
  const defenders = linedUpOn(start, square, opposite(side));
  const found = { at: 0 as const, piece, attackers, cause: mistake && causeOf(mistake, piece, attackers) };
  // A defender that stands behind a later attacker never gets its turn.
  const afterTaking = start.clone();
  afterTaking.board.take(taker);
  if (bearingOn(afterTaking, square, opposite(side)).length === 0) {
    return { ...found, motif: 'hanging', kind: 'undefended', defenders: [] };
  }
  const paid = mistake?.captured && mistake.move.to === piece ? WORTH[mistake.captured] : 0;
  if (worthOn(start.board, taker) + paid < worthOn(start.board, piece)) {
    return { ...found, motif: 'miscount', kind: 'cheaperAttacker', defenders };
  }
  if (attackers.length <= defenders.length || !winsByCount(start.board, piece, attackers, defenders)) return undefined;
  return { ...found, motif: 'miscount', kind: 'outnumbered', defenders };
}

/** Whether the exchange wins with every defender free to take part. If it does not, a pin is what wins it. */
function winsByCount(board: Board, piece: Square, attackers: Square[], defenders: Square[]): boolean {
  const gain = (victim: Square, [taker, ...rest]: Square[], others: Square[]): number =>
    taker === undefined ? 0 : Math.max(0, worthOn(board, victim) - gain(taker, others, rest));
  const cheapestFirst = attackers.toSorted((a, b) => worthOn(board, a) - worthOn(board, b));
  return [attackers, cheapestFirst].some((order) => gain(piece, order, defenders) > 0);
}

function causeOf({ before, after, move, captured }: Ply, piece: Square, attackers: Square[]): Cause | undefined {
  if (piece === move.to) return { kind: captured ? 'captured' : 'moved' };
  // The rook has just castled.
  if (!before.board.has(piece)) return undefined;
  if (threatTo(before, piece) > 0) return { kind: 'ignored' };
  const uncovered = attackers.find((from) => between(from, piece).has(move.from) && !between(from, piece).has(move.to));
  if (uncovered !== undefined && bearingOn(after, piece, after.turn).includes(uncovered)) {
    return { kind: 'opened', attacker: uncovered };
  }
  const left = linedUpOn(after, piece, before.turn);
  const defender = linedUpOn(before, piece, before.turn).find((from) => !left.includes(from));
  if (defender === move.from) return left.includes(move.to) ? undefined : { kind: 'deserted', defender };
  return defender !== undefined && between(defender, piece).has(move.to) ? { kind: 'blocked', defender } : undefined;
}
