import type { Event } from '@chessdrills/contracts/log';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../database/database';
import type { LogName } from '../events/log';

/** Every row follows from one stream, so that a rebuild can replace a stream's rows at a time. */
type Rows =
  | { tables: (PgTable & { playerId: PgColumn })[] }
  /** For tables that are no player's: the one stream that all their rows come from. */
  | { tables: PgTable[]; stream: string };

/** Tables that follow from one log alone, and so can be rebuilt. */
export type View = Rows & {
  /** Stored with its progress. */
  name: string;
  /**
   * Raise it when the same events should give other rows, and the next start rebuilds the view. `apply` never meets an
   * older version's rows, but readers across players do, until each has been replaced.
   */
  version: number;
  log: LogName;
  /** Gets each event once, in order within its stream. It may use only `tx`: on PGlite anything else deadlocks. */
  apply(tx: Db, events: Event[]): Promise<void>;
};
