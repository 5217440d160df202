import { bearingOn, mateThreat, WORTH, type Combination, type Tactic } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, type Reason } from './account';
import { threatSan } from './scene';

/** The sentence for a tactic that has the piece on `square` among its targets. */
function walkedInto(tactic: Tactic, square: Square) {
  const among = (...targets: (Square | undefined)[]) => tactic.at === 1 && targets.includes(square);
  switch (tactic.motif) {
    case 'fork':
      return among(...tactic.targets) && 'cause.fork';
    case 'pin':
      return among(tactic.front, tactic.behind) && 'cause.pin';
    case 'skewer':
      return among(tactic.front, tactic.behind) && 'cause.skewer';
    case 'discovery':
      return among(tactic.target, tactic.second) && 'cause.discovery';
    case 'trapped':
      return among(tactic.piece) && 'cause.trapped';
    default:
      return false;
  }
}

/** How the mistake made a tactic possible, where that is plain to see. */
export function causeOfTactic({ start, side, plies, mistake }: Combination, tactic: Tactic): Reason | undefined {
  const [first] = plies;
  if (!mistake || !first || tactic.at < 1) return undefined;
  const { before, move: moved, san: move, role } = mistake;
  const square = first.move.to;

  const threat = first.after.isCheckmate() ? mateThreat(before) : undefined;
  if (threat?.to === square) return explain('cause.ignoredMate', { side, move, mate: threatSan(before, threat) });

  const code = walkedInto(tactic, moved.to);
  if (code) return explain(code, { move, role });

  // It was a real guard only if it could have taken there, and been none the worse for it.
  const wasGuard = bearingOn(before, square, before.turn).includes(moved.from) && square !== moved.to;
  const isUnguarded = bearingOn(first.after, square, before.turn).every((from) => start.board.king.has(from));
  const isUnprotected = bearingOn(first.after, square, side).length === 0;
  const wouldPay = isUnprotected || (role !== 'king' && WORTH[role] <= WORTH[first.role]);
  if (!wasGuard || !isUnguarded || !wouldPay || plies[1]?.move.to === square) return undefined;
  return explain('cause.unguarded', { move, defender: placed(before.board, moved.from), square: makeSquare(square) });
}
