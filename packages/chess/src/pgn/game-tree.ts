import { isNormal } from 'chessops';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { ChildNode, Node, type PgnNodeData } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { positionFromFen } from '../fen';
import type { NumberedPosition } from '../game/numbers';
import { resultOf, statusOf } from '../game/status';
import {
  endOfLine,
  type GameNode,
  type GameTree,
  newGame,
  nodeOf,
  positionOf,
  START,
  stepFrom,
  withNode,
} from '../game/tree';
import type { Game } from './game';
import { pass } from './rules/replay';
import { writeGame } from './write-game';

export type TreeReading = { game: GameTree } | { error: string };

/** In all lines together. Every move keeps its position, and is drawn in the move list. */
export const MOST_MOVES = 10_000;

// These follow from the moves, and would go stale.
const DERIVED_TAGS = ['Result', 'DisputedResult', 'FEN', 'SetUp', 'PlyCount'];

/** A game from the reader, as one to play on, at its start. */
export function toGameTree(
  { tags, startFen, tree, comments, result }: Pick<Game, 'tags' | 'startFen' | 'tree' | 'comments' | 'result'>,
  mostMoves = MOST_MOVES,
): TreeReading {
  const start = positionFromFen(startFen);
  const empty = newGame(start, Object.fromEntries([...tags].filter(([name]) => !DERIVED_TAGS.includes(name))));
  const root = { ...nodeOf(empty), children: [] as number[], comment: comments.join(' ') };
  const nodes: GameNode[] = [root];

  const waiting = [{ source: tree, parent: root, before: positionOf(root) }];
  for (let next; (next = waiting.pop());) {
    const { source, parent, before } = next;
    for (const child of source.children) {
      if (nodes.length > mostMoves) return { error: `The game has more than ${mostMoves.toLocaleString('en')} moves.` };
      const { san, nags, comments = [], startingComments = [] } = child.data;
      const move = parseSan(before.position, san);
      const { after, node } = move && isNormal(move) ? stepFrom(before, move) : nullStep(before);
      const notes = { nags, comment: comments.join(' '), introduction: startingComments.join(' ') };
      const added = { ...node, ...notes, id: nodes.length, parent: parent.id, children: [] };
      parent.children.push(added.id);
      nodes.push(added);
      waiting.push({ source: child, parent: added, before: after });
    }
  }

  const game = { ...empty, nodes, result: result === '*' ? undefined : result };
  const end = endOfLine(game, START);
  if (result === '*' || statusOf(game, end).ending?.result === result) return { game };
  return { game: withNode(game, { ...nodeOf(game, end), declared: { result, reason: 'recorded' } }) };
}

/** Standard PGN, with every variation, comment and glyph. */
export function writeGameTree(game: GameTree): string {
  const root = nodeOf(game, START);
  const tags = new Map(Object.entries(game.tags)).set('Result', resultOf(game));
  // A record needs moves or a FEN to be read again.
  if (root.fen !== INITIAL_FEN || root.children.length === 0) tags.set('SetUp', '1').set('FEN', root.fen);

  const tree = new Node<PgnNodeData>();
  const waiting = [{ source: root, parent: tree }];
  for (let next; (next = waiting.pop());) {
    for (const id of next.source.children) {
      const source = nodeOf(game, id);
      const child = new ChildNode<PgnNodeData>({
        san: source.played?.san ?? '--',
        nags: source.nags && [...source.nags],
        comments: asComments(source.comment),
        startingComments: asComments(source.introduction),
      });
      next.parent.children.push(child);
      waiting.push({ source, parent: child });
    }
  }
  return writeGame({ tags, tree, comments: asComments(root.comment) });
}

function nullStep({ position, numbers }: NumberedPosition) {
  const after = position.clone();
  pass(after);
  return { after: { position: after, numbers }, node: { fen: makeFen(after.toSetup()), numbers } };
}

function asComments(text: string | undefined): string[] {
  return text ? [text] : [];
}
