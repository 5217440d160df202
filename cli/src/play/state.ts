import type { GameTree } from '@chessdrills/chess';
import type { Options, Panel } from './options';

/** The game in progress, and how it is shown. */
export interface PlayState {
  game: GameTree;
  /** The game that `new` or `load` put aside. */
  previous?: GameTree;
  options: Options;
  isFlipped: boolean;
  /** Of the files that are loaded, if `--encoding` named one. */
  encoding?: string;
  /** Where this game was last saved, and as what. */
  saved?: { path: string; text: string };
}

/** What a command returns. */
export interface Reply {
  /** Absent if nothing changed. */
  state?: PlayState;
  /** Lines of text, which may hold what a person typed or a file said. */
  say?: string[];
  show?: Panel;
  isError?: boolean;
  quits?: boolean;
}

export type Command = (state: PlayState, argument: string) => Reply | Promise<Reply>;
