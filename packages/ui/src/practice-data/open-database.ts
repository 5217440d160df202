import { openDB, unwrap } from 'idb';
import { abortOnLeaving } from './abort-on-leaving';
import { PRACTICE_DATABASE, PRACTICE_FORMAT, type PracticeDatabase, type Stores } from './database';

/** The step to each format, from the one before. */
const UPGRADES: ((database: PracticeDatabase) => void)[] = [
  (database) => {
    database.createObjectStore('results', { autoIncrement: true }).createIndex('id', 'result.id', { unique: true });
    database.createObjectStore('repertoires', { keyPath: 'id' });
    database.createObjectStore('libraries', { keyPath: 'id' });
    database.createObjectStore('samples');
    database.createObjectStore('positions', { keyPath: 'fen' });
    database.createObjectStore('settings');
  },
  (database) => {
    database.createObjectStore('gameSources', { keyPath: 'id' });
    const games = database.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('sourceId', 'sourceId');
    games.createIndex('state', 'state');
    database.createObjectStore('reviews');
    database.createObjectStore('cards', { keyPath: 'id' }).createIndex('gameId', 'gameId');
  },
];

/** An upgrade waits until every tab that has format 1 open is closed, and they go on saving until then. */
export async function openPracticeDatabase(): Promise<PracticeDatabase> {
  const opened = await openDB<Stores>(PRACTICE_DATABASE, PRACTICE_FORMAT, {
    upgrade(database, stored) {
      for (const step of UPGRADES.slice(stored)) step(database);
    },
    // A newer copy wants to upgrade. Closing lets the writes under way finish.
    blocking() {
      opened.close();
      location.reload();
    },
  });
  abortOnLeaving(unwrap(opened));
  return opened;
}

/** For the site. It upgrades nothing, as that would lock out an installed app that has yet to take its new version. */
export async function openIfStored(): Promise<PracticeDatabase | undefined> {
  if (!(await indexedDB.databases()).some(({ name }) => name === PRACTICE_DATABASE)) return undefined;
  const opened = await openDB<Stores>(PRACTICE_DATABASE);
  abortOnLeaving(unwrap(opened));
  return opened;
}
