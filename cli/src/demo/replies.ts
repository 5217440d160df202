import { allMoves, bestExchange, legalMove, playLine, positionFromFen, WORTH, type Ply } from '@chessdrills/chess';
import type { Answer } from '@chessdrills/contracts/http';
import { replyPosition, shuffled, type Random } from '@chessdrills/drills';
import { attacks, type Chess } from 'chessops';

const pliesIn = (position: Chess) =>
  allMoves(position).flatMap((move) => playLine(position, [legalMove(position, move).san]));

/** What a move wins once the captures on its square are over. */
function gainOf({ captured, after, move }: Ply): number {
  if (after.isCheckmate()) return Infinity;
  return (captured ? WORTH[captured] : 0) - Math.max(0, bestExchange(after, move.to).gain);
}

/** Whether the piece now attacks two that matter: the king, or one worth more than itself. */
function forks({ role, before: { turn }, after: { board }, move }: Ply): boolean {
  const targets = [...attacks({ role, color: turn }, move.to, board.occupied).diff(board[turn])];
  const roles = targets.flatMap((square) => board.getRole(square) ?? []);
  return roles.filter((target) => target === 'king' || WORTH[target] > WORTH[role]).length > 1;
}

/** A club player's answer: they count exchanges and see a plain fork or a mate in one, and nothing deeper. */
export function replyTo(question: { fen: string; move?: string }, slips: number, random: Random): Answer {
  const replies = pliesIn(replyPosition(question))
    .map((ply) => ({ ...ply, gain: gainOf(ply) }))
    .sort((a, b) => b.gain - a.gain);
  // A slip is a capture that they did not count out, or nothing seen at all.
  const seen =
    random() < slips
      ? replies.find(({ captured, gain }) => captured && gain <= 0)
      : replies.find((reply) => reply.gain > 0 || (reply.gain === 0 && forks(reply)));
  return seen ? { move: seen.san } : { safe: true };
}

/** A club player's move: the one that leaves them best off after any capture in reply, unless they slip. */
export function moveIn(fen: string, slips: number, random: Random): string {
  const moves = shuffled(pliesIn(positionFromFen(fen)), random);
  const worthOf = ({ captured, after }: Ply) =>
    after.isCheckmate() ? Infinity : (captured ? WORTH[captured] : 0) - Math.max(0, ...pliesIn(after).map(gainOf));
  const weighed = moves.map((ply) => ({ ...ply, worth: worthOf(ply) })).sort((a, b) => b.worth - a.worth);
  return (random() < slips ? moves : weighed)[0]?.san ?? '?';
}
