import type { PracticeResult } from '@chessdrills/contracts/http';
import type { Answered, Book } from '@chessdrills/drills';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** The version of the database and of an exported file. Raising it takes a step in `upgrade`, and one in the import. */
export const PRACTICE_FORMAT = 1;
export const PRACTICE_DATABASE = 'chess-drills-practice';

export interface StoredResult {
  /** What is exported and uploaded. */
  result: PracticeResult;
  /** The same, as it was marked, so that a start need not solve every position again. */
  answered: Answered;
  /** The same for all the answers of a sitting. */
  sitting: string;
}

export interface StoredRepertoire {
  id: string;
  name: string;
  book: Book;
  pgn: string;
  /** The starter set or named line that it is. Null for an upload. */
  origin: string | null;
  createdAt: number;
}

interface Stores extends DBSchema {
  /** Keys rise in the order of storing, and a result is never changed. */
  results: { key: number; value: StoredResult; indexes: { id: string } };
  repertoires: { key: string; value: StoredRepertoire };
  /** Small things, each under its own name. */
  settings: { key: string; value: unknown };
}

export type PracticeDatabase = IDBPDatabase<Stores>;

export function openPracticeDatabase(): Promise<PracticeDatabase> {
  return openDB<Stores>(PRACTICE_DATABASE, PRACTICE_FORMAT, {
    upgrade(database) {
      database.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'result.id', { unique: true });
      database.createObjectStore('repertoires', { keyPath: 'id' });
      database.createObjectStore('settings');
    },
  });
}
