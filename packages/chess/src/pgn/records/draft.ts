import type { NormalMove } from 'chessops';
import type { GameResult, Warning } from '../game';
import type { WrittenMove } from '../notation/moves';

export interface DraftPly {
  written: WrittenMove;
  line: number;
  /** The move number written just before it. */
  number?: number;
  nags?: number[];
  comments?: string[];
  variations?: DraftLine[];
  /** Set once it has been played, except for a null move. */
  move?: NormalMove;
}

export interface DraftLine {
  /** The comments before its first move. */
  comments: string[];
  plies: DraftPly[];
  fault?: Warning;
}

/** A record as written, before any move has been tried on a board. */
export interface Draft {
  line: number;
  tags: Map<string, string>;
  main: DraftLine;
  marker?: GameResult;
  warnings: Warning[];
  /** The last comment that holds moves and then a second `{`, with the number of plies before it. */
  doubtfulComment?: { line: number; plies: number };
  /** Dots before the first move give it to Black, as in `1... Ra4`. */
  startsWithBlack?: boolean;
  /** It ends in a `;` comment that looks like more moves. */
  endsInHiddenMoves?: boolean;
}

export function emptyLine(): DraftLine {
  return { comments: [], plies: [] };
}
