import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { syncFolder } from '../fsync';
import { createLogger } from '../logger';
import { TableChanges } from './changes';
import type { Database } from './database';
import { Disk } from './embedded/disk';
import { Scrubber } from './embedded/scrubber';
import { Session } from './embedded/session';
import { templateFile, unpackTemplate } from './embedded/template';
import { lockFolder } from './folder-lock';

/** A start that is killed halfway must not leave half a database, so it is made aside and renamed. */
async function create(directory: string, disk: Disk, template?: string): Promise<void> {
  const aside = `${directory}.new`;
  const clear = () => fs.rmSync(aside, { recursive: true, force: true });
  clear();
  if (disk.isFull()) throw disk.error();
  try {
    if (template && fs.existsSync(template)) unpackTemplate(template, aside);
    else await (await PGlite.create(aside)).close();
    fs.renameSync(aside, directory);
    syncFolder(dirname(directory));
  } catch (error) {
    throw disk.isFull() ? disk.error() : error;
  } finally {
    clear();
  }
}

/** On a nearly full disk it opens for reading, so that a backup can still be made. */
export async function openPglite(
  dataFolder: string,
  logger = createLogger('warn'),
  serving = false,
): Promise<Database> {
  const folder = resolve(dataFolder);
  const unlock = lockFolder(folder);
  try {
    const directory = join(folder, 'database');
    const disk = new Disk(folder, logger);
    // A restore needs an empty database.
    if (!fs.existsSync(directory)) await create(directory, disk, serving ? templateFile() : undefined);
    const session = new Session(directory, disk, logger);
    await session.start();
    const scrubber = new Scrubber(session, join(folder, 'scrub'), logger);
    if (serving) scrubber.resume();
    // Drizzle calls only `query` and `transaction`.
    const db = drizzle({ client: session as unknown as PGlite });
    const changes = new TableChanges(db);
    session.onChange = (table) => changes.announce(table);
    return {
      db,
      shared: false,
      migrate: (config) => migrate(db, config),
      async ping() {
        await session.query('select 1');
        if (disk.isFull()) throw disk.error();
      },
      scrub: () => scrubber.request(),
      async close() {
        changes.close();
        await scrubber.stop();
        await session.close().finally(unlock);
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
