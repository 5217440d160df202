// Makes the database that a first start unpacks: every service's tables, and the bundled games.
import { migrateService, query, type Db } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SERVICES } from '../../cli/src/server';
import { packTemplate, templateFile } from '../../packages/runtime/src/database/embedded/template';
import { openPglite } from '../../packages/runtime/src/database/pglite';
import { importBundledLibrary, UNDATED } from '../../services/analysis/src/records/bundled-library';

const SAME_ON_EVERY_SITE = /\.migrations$|^analysis\.(libraries|games|positions|import_notes)$/;

/** A key, an epoch or an id in the template would be every site's. */
async function assertNothingOfItsOwn(db: Db): Promise<void> {
  const tables = await query<{ name: string }>(db, sql`select relid::regclass::text as name from pg_stat_user_tables`);
  for (const { name } of tables.filter((table) => !SAME_ON_EVERY_SITE.test(table.name))) {
    const rows = await query(db, sql`select from ${sql.raw(name)} limit 1`);
    if (rows.length > 0) throw new Error(`The template must not have rows in ${name}.`);
  }
}

const file = templateFile();
rmSync(dirname(file), { recursive: true, force: true });
const folder = mkdtempSync(join(tmpdir(), 'chessdrills-template-'));
try {
  const database = await openPglite(folder);
  try {
    for (const { name } of SERVICES) await migrateService(database, name);
    await importBundledLibrary(database.db, UNDATED);
    await assertNothingOfItsOwn(database.db);
    // The log's next segment is empty, and packs to nothing.
    for (const step of ['vacuum freeze', 'select pg_switch_wal()', 'checkpoint']) await database.db.execute(step);
  } finally {
    await database.close();
  }
  packTemplate(join(folder, 'database'), file);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
