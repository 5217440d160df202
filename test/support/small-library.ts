import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oneMasterGameIn } from '../../packages/chess/test/master-games';
import { emptyDatabase, temporaryFolder } from '../../packages/runtime/test/databases';
import { importBundledLibrary, migrateService, openDatabase } from './product';

const ONE_GAME_IN = 12;

/** Gives an empty database some of the bundled games, so that a site's first start does not import them all. */
export async function addSmallLibrary(settings) {
  const folder = temporaryFolder();
  const file = join(folder.path, 'games.pgn');
  writeFileSync(file, oneMasterGameIn(ONE_GAME_IN));
  const database = await openDatabase(settings);
  try {
    await migrateService(database, 'analysis');
    await importBundledLibrary(database.db, Date.now(), file);
  } finally {
    await database.close();
    folder.remove();
  }
}

/** A database with the games and nothing else, so that its logs get epochs, and a store, of their own. */
export async function gamesDatabase() {
  const place = await emptyDatabase();
  await addSmallLibrary(place.settings);
  return place;
}
