import type { AppSummary, PracticeResult } from '@chessdrills/contracts/http';
import type {
  Answered,
  Book,
  FinderVersions,
  FoundPosition,
  PositionKind,
  Preferences,
  TodayMark,
} from '@chessdrills/drills';
import type { DBSchema, IDBPDatabase, IDBPObjectStore, StoreNames } from 'idb';
import type { Claim, Owner } from './claims';
import type { GameStores } from './own-games';

/** The version of the database and of an exported file. Raising it takes a step in open-database.ts, and one in the import. */
export const PRACTICE_FORMAT = 2;
export const PRACTICE_DATABASE = 'chess-drills-practice';

export interface StoredResult {
  /** What is exported and uploaded. */
  result: PracticeResult;
  /** The same, as it was marked, so that a start need not solve every position again. */
  answered: Answered;
  /** The same for all the answers of a sitting. */
  sitting: string;
  /** Given if it was part of Today. It is exported, but not uploaded. */
  today?: TodayMark;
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

export interface StoredLibrary {
  id: string;
  name: string;
  /** As it was given, packed or not. */
  file: Blob;
  /** If the player has named one. */
  encoding?: string;
  createdAt: number;
}

export interface KeptGame {
  tags: Record<string, string>;
  startFen: string;
  moves: string[];
}

/** A game with the positions that a drill's checker found in it, which may be none. */
export interface CheckedGame {
  game: KeptGame;
  found: FoundPosition<PositionKind>[];
}

/** All that is kept of a library once it has been read. */
export interface Sample {
  games: (KeptGame & { pgn: string })[];
  /** `game` is an index into `games`. */
  positions: (FoundPosition<PositionKind> & { game: number })[];
  /** What found the positions. Version 0.1 left it out. */
  finders?: FinderVersions;
  /** By drill, with its checker's version. The games come oldest first, and may be those of earlier samples. */
  checked?: Record<string, { version: number; games: CheckedGame[] }>;
  /** Of the whole file. */
  total: number;
  skipped: number;
  firstFault?: string;
  /** Some of the games' text that depends on the encoding. */
  text?: string[];
}

export interface StoredPosition {
  fen: string;
  name: string;
  createdAt: number;
}

export interface StoredRegistration {
  key: string;
  summary: Owner & Omit<AppSummary, 'id'>;
  /** Where the key is from, as downloaded files can share their storage. Version 0.1 left it out. */
  site?: string;
  /** The key of the last result that version 0.1 uploaded. */
  uploadedThrough: number;
}

export interface Settings {
  preferences: Preferences;
  /** The keys of the positions asked lately, oldest first. */
  asked: number[];
  registration: StoredRegistration;
  /** A random id, by which an account knows this copy when it registers again. */
  copy: string;
  /** Oldest first. */
  claims: Claim[];
  /** A random id for the latest upload of each library, by the library's id. */
  libraryUploads: Record<string, string>;
  /** The key of the last result that went with a sign-up on the site, in version 0.1. */
  followedThrough: number;
}

export interface Stores extends DBSchema, GameStores {
  /** Keys rise in the order of storing, and a result is never changed. */
  results: { key: number; value: StoredResult; indexes: { id: string } };
  repertoires: { key: string; value: StoredRepertoire };
  libraries: { key: string; value: StoredLibrary };
  /** By their library's id. */
  samples: { key: string; value: Sample };
  positions: { key: string; value: StoredPosition };
  settings: { key: keyof Settings; value: Settings[keyof Settings] };
}

export type PracticeDatabase = IDBPDatabase<Stores>;

export function setting<Name extends keyof Settings>(database: PracticeDatabase, name: Name) {
  return database.get('settings', name) as Promise<Settings[Name] | undefined>;
}

type SettingsStore<Mode extends IDBTransactionMode> = IDBPObjectStore<
  Stores,
  ArrayLike<StoreNames<Stores>>,
  'settings',
  Mode
>;

/** The same, within a transaction. */
export function settingIn<Name extends keyof Settings>(store: Pick<SettingsStore<'readonly'>, 'get'>, name: Name) {
  return store.get(name) as Promise<Settings[Name] | undefined>;
}

/** Reads and writes in one transaction, so that no other tab's change is undone. */
export async function changeSetting<Name extends keyof Settings>(
  database: PracticeDatabase,
  name: Name,
  change: (stored: Settings[Name] | undefined) => Settings[Name],
): Promise<Settings[Name]> {
  const { store, done } = database.transaction('settings', 'readwrite');
  const changed = change(await settingIn(store, name));
  await Promise.all([done, store.put(changed, name)]);
  return changed;
}

/** The results stored after a key, and the last key among them. */
export async function resultsAfter(database: PracticeDatabase, key: number, most?: number, last = Infinity) {
  const { store } = database.transaction('results');
  const range = IDBKeyRange.bound(key, last, true);
  const [stored, keys] = await Promise.all([store.getAll(range, most), store.getAllKeys(range, most)]);
  return { stored, through: keys.at(-1) ?? key };
}
