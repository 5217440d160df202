import { endOfLine, type GameTree, goTo, nodeOf, redo, START, undo } from '@chessdrills/chess';

/** To another move that was tried in place of this one. */
function sideways(game: GameTree, by: number): GameTree {
  const { id, parent } = nodeOf(game);
  const moves = parent === undefined ? [id] : nodeOf(game, parent).children;
  const other = moves.at((moves.indexOf(id) + by) % moves.length) ?? id;
  return other === id ? game : goTo(game, other);
}

/** Each returns the same game if there is nowhere to go. */
export const STEPS = {
  first: (game) => (game.current === START ? game : goTo(game, START)),
  previous: undo,
  next: redo,
  last: (game) => (redo(game) === game ? game : goTo(game, endOfLine(game, game.furthest))),
  above: (game) => sideways(game, -1),
  below: (game) => sideways(game, 1),
} satisfies Record<string, (game: GameTree) => GameTree>;

export type Step = keyof typeof STEPS;
