import { type Chess, type NormalMove, SquareSet } from 'chessops';

export const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'] as const;

/** Every legal move, with one for each piece that a pawn can become. */
export function allMoves(position: Chess): NormalMove[] {
  return [...position.allDests()].flatMap(([from, dests]) =>
    [...dests].flatMap((to) =>
      promotes(position, { from, to }) ? PROMOTIONS.map((promotion) => ({ from, to, promotion })) : { from, to },
    ),
  );
}

export function promotes({ board }: Chess, { from, to }: NormalMove): boolean {
  return board.pawn.has(from) && SquareSet.backranks().has(to);
}
