import type { Board, Chess, Color } from 'chessops';
import { threatTo } from '../motifs/geometry';
import { materialLead, playLine, type Ply } from './lines';

/** A line as far as its point. */
export interface CutLine {
  plies: Ply[];
  /** What the side that begins it has won by its end, in pawns. 0 if it wins nothing, and the line is then empty. */
  gain: number;
  mates: boolean;
}

/** An engine's line is less and less forced, so what it wins after this many plies is not its point. */
const HORIZON = 9;

const isViolent = (ply: Ply | undefined) => Boolean(ply && (ply.captured ?? ply.move.promotion));

/** Whether nothing is about to be taken back after a ply, either at once or after a check in between. */
function isAtRest(plies: Ply[], index: number): boolean {
  const [ply, next] = [plies[index], plies[index + 1]];
  if (!ply) return false;
  if (!next) return !ply.captured || ply.role === 'king' || threatTo(ply.after, ply.move.to) <= 0;
  if (isViolent(next)) return false;
  if (ply.after.isCheck()) return !isViolent(plies[index + 2]);
  return !next.after.isCheck() || !(isViolent(plies[index + 2]) || isViolent(plies[index + 3]));
}

/** Whether a quiet move puts a piece that was in no danger where the reply takes it. */
function isGift(ply: Ply, reply: Ply | undefined): boolean {
  return !isViolent(ply) && reply?.move.to === ply.move.to && threatTo(ply.before, ply.move.from) <= 0;
}

/** Whether `side` has no more than a pawn hanging. */
function isSettled(position: Chess, side: Color): boolean {
  return [...position.board[side].diff(position.board.king)].every((square) => threatTo(position, square) <= 1);
}

/**
 * Cuts an engine's line at mate, or at the first rest where the side that begins it has won what it keeps. Material is
 * counted from `since`, which lets the move before the line pay for some of it.
 */
export function cutLine(start: Chess, line: readonly string[], since: Board = start.board): CutLine {
  const plies = playLine(start, line);
  const gainAt = ({ after }: Ply) => materialLead(after.board, start.turn) - materialLead(since, start.turn);
  const last = plies.at(-1);
  if (last?.after.isCheckmate() && last.before.turn === start.turn) return { plies, gain: gainAt(last), mates: true };

  const allRests = plies.flatMap((ply, index) => (isAtRest(plies, index) ? { index, gain: gainAt(ply) } : []));
  // Once it is a piece ahead, an engine may give some back to simplify, which takes nothing from the point.
  const ahead = allRests.find(({ gain }) => gain >= 3)?.index ?? Infinity;
  const gift = plies.findIndex((ply, index) => index > ahead && index % 2 === 0 && isGift(ply, plies[index + 1]));
  const rests = allRests.filter(({ index }) => gift < 0 || index < gift);
  // Captures that begin within the horizon are followed to their end.
  const near = rests.filter(({ index }, place) => index < HORIZON || (rests[place - 1]?.index ?? 0) < HORIZON - 3);
  const kept = near.at(-1)?.gain ?? 0;
  // A pawn that is picked up or given back later is not part of the point.
  const point = near.find(({ gain }, place) => {
    const isMost = gain >= Math.max(1, Math.min(kept - 1, 3));
    return isMost && near.slice(place).every((later) => later.gain >= Math.max(1, gain - 1));
  });
  if (!point) return { plies: [], gain: 0, mates: false };

  // Trades and grabs on other squares may follow the point, and do not change it. Nor does what is given back much later.
  const sooner = plies.slice(0, point.index).find((ply, index) => {
    const gain = gainAt(ply);
    const isKept = point.gain >= Math.min(gain - 1, 3) || point.index - index >= HORIZON - 3;
    const isSame = gain === point.gain || (gain >= 3 && isKept);
    return isSame && isViolent(ply) && plies[index + 1]?.move.to !== ply.move.to && isSettled(ply.after, start.turn);
  });
  if (!sooner) return { plies: plies.slice(0, point.index + 1), gain: point.gain, mates: false };
  return { plies: plies.slice(0, plies.indexOf(sooner) + 1), gain: gainAt(sooner), mates: false };
}

/** For a line that has no point to cut at: its first three plies, and as many more as it takes to come to rest. */
export function firstMoves(start: Chess, line: readonly string[]): Ply[] {
  const plies = playLine(start, line);
  const rest = plies.findIndex((_, index) => index >= 2 && isAtRest(plies, index));
  return plies.slice(0, rest < 0 ? HORIZON : rest + 1);
}
