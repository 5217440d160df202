import type { Chess } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import type { Node, PgnNodeData } from 'chessops/pgn';
import type { Game, GameResult } from '../game';
import type { Draft, DraftLine } from '../records/draft';
import { play } from './play';
import { makeTree, pass } from './replay';

/** Writes its SAN only when asked: that costs more than checking it, and checking or sampling a library needs none. */
export class AcceptedGame implements Game {
  readonly tags: Map<string, string>;
  readonly startFen: string;
  readonly plies: number;
  readonly comments: string[];
  readonly #main: DraftLine;
  readonly #start: Chess;
  #tree?: Node<PgnNodeData>;
  #moves?: string[];
  #positions?: Chess[];

  constructor(
    { tags, main }: Draft,
    start: Chess,
    readonly result: GameResult,
    readonly resultIsConsistent: boolean,
  ) {
    this.tags = tags;
    this.startFen = tags.get('FEN') ?? INITIAL_FEN;
    this.plies = main.plies.length;
    this.comments = main.comments;
    this.#main = main;
    this.#start = start;
  }

  get tree(): Node<PgnNodeData> {
    return (this.#tree ??= makeTree(this.#main, this.#start));
  }

  get moves(): string[] {
    if (this.#moves) return this.#moves;
    const moves = [];
    for (let node = this.tree.children[0]; node; node = node.children[0]) moves.push(node.data.san);
    return (this.#moves = moves);
  }

  positionsTo(lastPly: number): Chess[] {
    const positions = (this.#positions ??= [this.#start.clone()]);
    for (const { move } of this.#main.plies.slice(positions.length - 1, lastPly)) {
      const position = (positions.at(-1) ?? this.#start).clone();
      if (move) play(position, move);
      else pass(position);
      positions.push(position);
    }
    return positions.slice(0, lastPly + 1);
  }
}
