import { bearingOn, mateThreat, WORTH, type Combination, type Ply, type Tactic } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, type Reason } from './account';
import { threatSan } from './scene';

/** The mistake put its own piece among the targets of the very next move. */
function walkedInto({ san: move, role, move: { to }, after }: Ply, tactic: Tactic): Reason | undefined {
  if (tactic.at !== 1 || tactic.kind === 'recapture') return undefined;
  const on = (square: Square) => placed(after.board, square);
  switch (tactic.motif) {
    case 'fork':
      return tactic.targets.includes(to) ? explain('cause.fork', { move }) : undefined;
    case 'pin':
    case 'skewer': {
      const { front, behind } = tactic;
      return to === front || to === behind
        ? explain('cause.linedUp', { move, front: on(front), behind: on(behind) })
        : undefined;
    }
    case 'discovery':
      return to === tactic.target
        ? explain('cause.discovery', { move, role, attacker: on(tactic.attacker) })
        : undefined;
    case 'trapped':
      return to === tactic.piece ? explain('cause.trapped', { move, role }) : undefined;
    default:
      return undefined;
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

  const walked = walkedInto(mistake, tactic);
  if (walked) return walked;

  // It was a real guard only if it could have taken there, and been none the worse for it.
  const wasGuard = bearingOn(before, square, before.turn).includes(moved.from) && square !== moved.to;
  const isUnguarded = bearingOn(first.after, square, before.turn).every((from) => start.board.king.has(from));
  const isUnprotected = bearingOn(first.after, square, side).length === 0;
  const wouldPay = isUnprotected || (role !== 'king' && WORTH[role] <= WORTH[first.role]);
  if (!wasGuard || !isUnguarded || !wouldPay || plies[1]?.move.to === square) return undefined;
  return explain('cause.unguarded', { move, defender: placed(before.board, moved.from), square: makeSquare(square) });
}
