import type { Chess } from 'chessops';
import type { Node, PgnNodeData } from 'chessops/pgn';

export type GameResult = '1-0' | '0-1' | '1/2-1/2' | '*';

/** A game of standard chess in which every move is legal. Spreading or cloning it leaves out all that is worked out. */
export interface Game {
  /** As in the file, with `Result` and `FEN` in their standard spelling. */
  tags: Map<string, string>;
  startFen: string;
  /** The length of the main line. */
  plies: number;
  /** The main line in canonical SAN. Worked out on first use. */
  readonly moves: string[];
  /** Every line, with its comments and glyphs; a null move is `--`. Worked out on first use. */
  readonly tree: Node<PgnNodeData>;
  /** The main line's positions from the start, up to a ply. All callers share them, so clone one before playing on it. */
  positionsTo(lastPly: number): Chess[];
  /** The comments before the first move. */
  comments: string[];
  result: GameResult;
  /** False when the closing marker or the final position contradicts `result`. */
  resultIsConsistent: boolean;
}

export interface Warning {
  line: number;
  reason: string;
}

interface Place {
  /** Counts from 1 through the whole file, skipped records included. */
  record: number;
  /** Where a game starts, or where a skipped one goes wrong. */
  line: number;
  /** The file inside a zip archive that `line` refers to. */
  entry?: string;
}

export type GameRecord = Place &
  ({ kind: 'game'; game: Game; warnings: Warning[] } | { kind: 'skipped'; reason: string });
