import { countingOn, positionFromFen, statusesOn, survey, type Status, type Survey } from '@chessdrills/chess';
import { makeSquare, parseSquare, ROLES, type Color, type SquareName } from 'chessops';
import { decidingIdea, solveSquare } from './ideas';
import type { AskedSquare } from './question';
import { reasonFor } from './reasons';
import type { PieceReason } from './schemas';

/** A square's solution, with a sentence for every piece that bears on it. */
export function explainSquare(fen: string, name: SquareName): AskedSquare & { pieces: PieceReason[] } {
  return explainIn(survey(positionFromFen(fen)), name);
}

/** The same, for several squares of one position. */
export function explainIn(surveyed: Survey, name: SquareName): AskedSquare & { pieces: PieceReason[] } {
  const square = parseSquare(name);
  const statuses = statusesOn(surveyed, square);
  const scene = { survey: surveyed, square, counting: countingOn(surveyed, square) };
  const attacker = surveyed.position.board.white.has(square) ? 'black' : 'white';
  const pieces = statuses.sort(coachOrder(attacker)).map((status) => ({
    from: makeSquare(status.from),
    color: status.piece.color,
    role: status.piece.role,
    counts: status.counts,
    idea: decidingIdea(status),
    ...reasonFor(scene, status),
  }));
  return { ...solveSquare(surveyed, square, statuses), pieces };
}

/** Attackers before defenders; within a side, those that count first, front to back and cheapest first. */
function coachOrder(attacker: Color): (a: Status, b: Status) => number {
  return (a, b) =>
    Number(b.piece.color === attacker) - Number(a.piece.color === attacker) ||
    Number(b.counts) - Number(a.counts) ||
    a.front.size() - b.front.size() ||
    ROLES.indexOf(a.piece.role) - ROLES.indexOf(b.piece.role);
}
