import type { ChildNode, PgnNodeData } from 'chessops/pgn';

export type MoveNode = ChildNode<PgnNodeData>;

const MISTAKES = new Map([
  [2, '?'],
  [4, '??'],
]);
/** $143 is "worse is". */
const DOUBTS = new Map([
  [6, '?!'],
  [143, ' ≤'],
]);

/** What follows a null move shows a threat, and never arises. */
export const realMoves = (nodes: MoveNode[]) => nodes.filter(({ data }) => data.san !== '--');

function signAmong(signs: Map<number, string>, { data }: MoveNode): string | undefined {
  return data.nags?.map((nag) => signs.get(nag)).find(Boolean);
}

/**
 * The signs by which one chapter warns against the player's moves in a position, in their order. A dubious move stands
 * where it is the main line, or where nothing better is given, as in a gambit.
 */
export function warningsAgainst(moves: MoveNode[]): (string | undefined)[] {
  const hasSound = moves.some((move) => !signAmong(MISTAKES, move) && !signAmong(DOUBTS, move));
  return moves.map(
    (move, index) => signAmong(MISTAKES, move) ?? (index > 0 && hasSound ? signAmong(DOUBTS, move) : undefined),
  );
}

/** How many more moves of the same side follow a move, in all its lines. */
export function ownMovesAfter(move: MoveNode): number {
  const next = (nodes: MoveNode[]) => nodes.flatMap(({ children }) => realMoves(children));
  let count = 0;
  for (let own = next(next([move])); own.length > 0; own = next(next(own))) count += own.length;
  return count;
}
