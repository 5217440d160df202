import type { GameTree } from '@chessdrills/chess';
import type { Options, Panel } from './options';

/** All that the two players have before them. */
export interface Table {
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

/** What a command comes to. */
export interface Reply {
  /** Absent if nothing changed. */
  table?: Table;
  /** Lines of text, which may hold what a person typed or a file said. */
  say?: string[];
  show?: Panel;
  isMistake?: boolean;
  quits?: boolean;
}

export type Command = (table: Table, argument: string) => Reply | Promise<Reply>;
