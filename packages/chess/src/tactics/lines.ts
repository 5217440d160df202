import { opposite, type Board, type Chess, type Color, type NormalMove, type Role, type Square } from 'chessops';
import { parseSan } from 'chessops/san';
import { WORTH } from '../hanging';

/** One move of a line, with the positions around it. */
export interface Ply {
  san: string;
  move: NormalMove;
  role: Role;
  captured?: Role;
  before: Chess;
  after: Chess;
}

/** For moves that are known to be legal: an illegal one throws. */
export function playLine(start: Chess, line: readonly string[]): Ply[] {
  let after = start;
  return line.map((san) => {
    const before = after;
    const move = parseSan(before, san) as NormalMove | undefined;
    const role = move && before.board.getRole(move.from);
    if (!move || !role) throw new Error(`Illegal move ${san} in a line`);
    after = before.clone();
    after.play(move);
    const isCapture = after.board.occupied.size() < before.board.occupied.size();
    const captured = isCapture ? (before.board.getRole(move.to) ?? 'pawn') : undefined;
    return { san, move, role, captured, before, after };
  });
}

/** The position with the other side to move. Undefined in check, where nobody can pass. */
export function afterPassing(position: Chess): Chess | undefined {
  if (position.isCheck()) return undefined;
  const passed = position.clone();
  passed.turn = opposite(position.turn);
  passed.epSquare = undefined;
  return passed;
}

/** How many pawns' worth `side` is ahead. */
export function materialLead(board: Board, side: Color): number {
  let lead = 0;
  for (const [, { color, role }] of board) lead += color === side ? WORTH[role] : -WORTH[role];
  return lead;
}

/** Where the piece that a capture takes stood, which en passant is not where the pawn lands. */
export function capturedSquare({ before, move }: Ply): Square {
  return before.board.has(move.to) ? move.to : move.to + (before.turn === 'white' ? -8 : 8);
}
