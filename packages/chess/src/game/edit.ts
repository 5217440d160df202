import { commentText, plainText } from '../pgn/plain-text';
import { endOfLine, type GameTree, lineTo, nodeOf, withNode } from './tree';

/** Sets the comment on the current move, or before the first. Empty text removes it. */
export function withComment(game: GameTree, text: string): GameTree {
  return withNode(game, { ...nodeOf(game), comment: commentText(text) });
}

/** Sets some tags. An empty value removes its tag. */
export function withTags(game: GameTree, changes: Readonly<Record<string, string>>): GameTree {
  const tags = Object.entries({ ...game.tags, ...changes }).map(([name, value]) => [name, plainText(value)] as const);
  return { ...game, tags: Object.fromEntries(tags.filter(([, value]) => value)) };
}

export function isOnMainLine(game: GameTree): boolean {
  return lineTo(game).every(({ id, parent }) => parent === undefined || nodeOf(game, parent).children[0] === id);
}

/** Whether the line to the current move can be the main one, which PGN does not let hold a null move. */
export function canBeMainLine(game: GameTree): boolean {
  return lineTo(game, endOfLine(game, game.current)).every(({ parent, played }) => parent === undefined || played);
}

/** Makes the line through the current move the main one. What it displaces becomes a variation. */
export function makeMainLine(game: GameTree): GameTree {
  if (!canBeMainLine(game)) return game;
  const next = new Map(lineTo(game).map(({ id, parent }) => [parent, id]));
  const nodes = game.nodes.map((node) => {
    const first = next.get(node.id);
    return first === undefined ? node : { ...node, children: [first, ...node.children.filter((id) => id !== first)] };
  });
  return { ...game, nodes };
}

/** Deletes the current move and all that follows it. */
export function deleteMove(game: GameTree): GameTree {
  const { id, parent } = nodeOf(game);
  if (parent === undefined) return game;
  const before = nodeOf(game, parent);
  const children = before.children.filter((child) => child !== id);
  return { ...withNode(game, { ...before, children }), current: parent, furthest: parent };
}
