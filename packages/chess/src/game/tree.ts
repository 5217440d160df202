import { Chess, type NormalMove, opposite, type Piece } from 'chessops';
import { makeFen, parseFen } from 'chessops/fen';
import { type LegalMove, legalMove } from '../moves/write-move';
import type { GameResult } from '../pgn/game';
import { afterMove, type NumberedPosition, numberPieces, type PieceNumbers } from './numbers';

export type EndingRule = 'checkmate' | 'stalemate' | 'insufficientMaterial' | 'repetition' | 'seventyFiveMoves';

export interface Ending {
  result: Exclude<GameResult, '*'>;
  /** `recorded` is a result that came with the game, which does not say why. */
  reason: EndingRule | 'fiftyMoves' | 'resignation' | 'agreement' | 'recorded';
}

/** A position in a game, with the move that led to it. */
export interface GameNode {
  id: number;
  parent?: number;
  /** The first continues the line, and the rest are its variations. */
  children: readonly number[];
  fen: string;
  numbers: PieceNumbers;
  /** Absent at the start, and after a null move in a PGN's variation. */
  played?: LegalMove;
  captured?: Piece;
  comment?: string;
  /** Stands before the move, at the start of a variation. */
  introduction?: string;
  /** Numeric annotation glyphs. */
  nags?: readonly number[];
  /** An ending that the position does not show by itself. */
  declared?: Ending;
}

/** A game with its variations, and a place in it. Plain data that is never changed: each step gives a new one. */
export interface GameTree {
  tags: Readonly<Record<string, string>>;
  /** The result that the game came with or was given. It stands while the main line has no ending of its own. */
  result?: Ending['result'];
  /** By id. The start is 0, and deleted moves stay here with nothing leading to them. */
  nodes: readonly GameNode[];
  current: number;
  /** The furthest node visited on the current line, so that redo retraces undo. */
  furthest: number;
}

export const START = 0;

export function newGame(start: Chess = Chess.default(), tags: GameTree['tags'] = {}): GameTree {
  const root = { id: START, children: [], fen: makeFen(start.toSetup()), numbers: numberPieces(start).numbers };
  return { tags, nodes: [root], current: START, furthest: START };
}

export function nodeOf(game: GameTree, id = game.current): GameNode {
  const node = game.nodes[id];
  if (!node) throw new RangeError(`The game has no node ${id}`);
  return node;
}

export function positionOf({ fen, numbers }: GameNode): NumberedPosition {
  return { position: Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), numbers };
}

/** The nodes from the start to this one, both included. */
export function lineTo(game: GameTree, id = game.current): GameNode[] {
  const line = [nodeOf(game, id)];
  for (let parent; (parent = line.at(-1)?.parent) !== undefined;) line.push(nodeOf(game, parent));
  return line.reverse();
}

/** The last node reached from this one without entering a variation. */
export function endOfLine(game: GameTree, id: number): number {
  let end = id;
  for (let next; (next = nodeOf(game, end).children[0]) !== undefined;) end = next;
  return end;
}

export function goTo(game: GameTree, id: number): GameTree {
  const isOnLine = lineTo(game, game.furthest).includes(nodeOf(game, id));
  return { ...game, current: id, furthest: isOnLine ? game.furthest : id };
}

/** Steps back a move, which stays in the tree. At the start it returns the same game. */
export function undo(game: GameTree): GameTree {
  const { parent } = nodeOf(game);
  return parent === undefined ? game : { ...game, current: parent };
}

/** Steps forward along the line last visited. At its end it returns the same game. */
export function redo(game: GameTree): GameTree {
  const next =
    lineTo(game, game.furthest).find(({ parent }) => parent === game.current)?.id ?? nodeOf(game).children[0];
  return next === undefined ? game : goTo(game, next);
}

/** Makes a legal move. One that is already in the tree is followed, and another beside it starts a variation. */
export function play(game: GameTree, move: NormalMove): GameTree {
  const parent = nodeOf(game);
  const before = positionOf(parent);
  if (!before.position.isLegal(move)) throw new RangeError('The move is not legal');
  const id = game.nodes.length;
  const { node } = stepFrom(before, move);
  const known = parent.children.find((child) => nodeOf(game, child).played?.uci === node.played.uci);
  if (known !== undefined) return goTo(game, known);
  const { nodes } = withNode(game, { ...parent, children: [...parent.children, id] });
  return { ...game, nodes: [...nodes, { ...node, id, parent: parent.id, children: [] }], current: id, furthest: id };
}

/** What a move makes of a position, and what its node records. */
export function stepFrom(before: NumberedPosition, move: NormalMove) {
  const { board, turn } = before.position;
  const played = legalMove(before.position, move);
  const after = afterMove(before, played.move);
  // Only en passant takes from an empty square.
  const captured = played.san.includes('x') && { color: opposite(turn), role: board.getRole(move.to) ?? 'pawn' };
  const node = {
    fen: makeFen(after.position.toSetup()),
    numbers: after.numbers,
    played,
    ...(captured && { captured }),
  };
  return { after, node };
}

export function withNode(game: GameTree, node: GameNode): GameTree {
  return { ...game, nodes: game.nodes.map((other) => (other.id === node.id ? node : other)) };
}
