import type { NormalMove } from 'chessops';
import { commentText, plainText } from '../pgn/plain-text';
import { statusOf } from './status';
import { endOfLine, type GameTree, goTo, lineTo, nodeOf, play, withNode } from './tree';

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

/**
 * Makes a legal move without lengthening a finished game. As in PGN, what follows the game's end is a variation
 * that begins by repeating the last move.
 */
export function tryMove(game: GameTree, move: NormalMove): GameTree {
  const { id, parent, children, fen, numbers, played, captured } = nodeOf(game);
  const isEnd = children.length === 0 && isOnMainLine(game) && statusOf(game).ending;
  if (!isEnd || parent === undefined) return play(game, move);
  const before = nodeOf(game, parent);
  const known = before.children.find((other) => other !== id && nodeOf(game, other).played?.uci === played?.uci);
  if (known !== undefined) return play(goTo(game, known), move);
  const repeat = { id: game.nodes.length, parent, children: [], fen, numbers, played, captured };
  const { nodes } = withNode(game, { ...before, children: [...before.children, repeat.id] });
  return play(goTo({ ...game, nodes: [...nodes, repeat] }, repeat.id), move);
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
