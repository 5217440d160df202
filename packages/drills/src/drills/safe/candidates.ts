import { allMoves, playLine, WORTH, type Ply } from '@chessdrills/chess';
import { attacks, opposite, squareRank, type NormalMove } from 'chessops';
import { makeSan } from 'chessops/san';
import type { GamePosition } from '../../positions/game-positions';

/** A move that a club player might choose. */
export interface Candidate extends Ply {
  ply: number;
  /** How likely they are to think of it. */
  appeal: number;
  /** What can be seen of it with no calculation. */
  look: string;
}

/** A move that the game has soon after is one that a person planned. */
export const PLANNED_WITHIN_PLIES = 12;
const APPEAL = { planned: 8, capture: 6, check: 3, attack: 2, advance: 0.5 };

const attackersOf = ({ after, move }: Ply, side = after.turn) =>
  after.kingAttackers(move.to, side, after.board.occupied);

/** Whether the moved piece attacks one that is worth more, or that nothing defends. */
function attacksSomething({ before, after, move, role }: Ply): boolean {
  const { board } = after;
  const targets = attacks({ role, color: before.turn }, move.to, board.occupied).intersect(board[after.turn]);
  return [...targets.diff(board.king)].some(
    (square) =>
      WORTH[board.getRole(square) ?? role] > WORTH[role] ||
      after.kingAttackers(square, after.turn, board.occupied).isEmpty(),
  );
}

/** A player overlooks one attacker, but not two, nor a pawn or a king that stands next to the square. */
function isAbsurd(ply: Ply): boolean {
  const { after, role, captured, move } = ply;
  if (move.promotion && move.promotion !== 'queen') return true;
  if (captured && WORTH[captured] >= WORTH[role]) return false;
  const [enemies, friends] = [attackersOf(ply), attackersOf(ply, opposite(after.turn))];
  return (
    enemies.size() > friends.size() + 1 ||
    (role !== 'pawn' && enemies.intersects(after.board.pawn)) ||
    (friends.isEmpty() && enemies.intersects(after.board.king))
  );
}

const advances = ({ before, move }: Ply) =>
  (squareRank(move.to) - squareRank(move.from)) * (before.turn === 'white' ? 1 : -1) > 0;

function appealOf(ply: Ply, planned: NormalMove[]): number {
  const { move, captured, after, role } = ply;
  if (isAbsurd(ply)) return 0;
  if (planned.some(({ from, to }) => from === move.from && to === move.to)) return APPEAL.planned;
  if (captured) return APPEAL.capture;
  if (after.isCheck()) return APPEAL.check;
  if (attacksSomething(ply)) return APPEAL.attack;
  return role !== 'king' && advances(ply) ? APPEAL.advance : 0;
}

/** Whether it captures, checks, lands on an attacked square or attacks something. */
export function mannerOf(ply: Ply): string {
  return [Boolean(ply.captured), ply.after.isCheck(), attackersOf(ply).nonEmpty(), attacksSomething(ply)].join();
}

const lookOf = (ply: Ply) => `${ply.role},${mannerOf(ply)}`;

export function candidatesIn({ ply, position: before }: GamePosition, planned: NormalMove[]): Candidate[] {
  return allMoves(before)
    .flatMap((move) => playLine(before, [makeSan(before, move)]))
    .map((played) => ({ ...played, ply, appeal: appealOf(played, planned), look: lookOf(played) }))
    .filter(({ appeal }) => appeal > 0);
}
