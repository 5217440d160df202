import { DEFAULT_RULES } from '@chessdrills/drills';
import { migrateService, openDatabase, packagePath } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, temporaryFolder } from '../../../packages/runtime/test/databases';
import { checkpoints } from '../src/schema';
import { RankedList } from '../src/views/lists';

/** Applies only the migrations that release 0.1.0 had. */
async function migrateAsReleased(database) {
  const { path, remove } = temporaryFolder();
  cpSync(packagePath('services', 'ranking', 'migrations'), path, { recursive: true });
  const file = join(path, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));
  await database.migrate({ migrationsFolder: path, migrationsSchema: 'ranking', migrationsTable: 'migrations' });
  remove();
}

test('the released schema is upgraded with its points tables whole before any rebuild', async () => {
  const place = await emptyDatabase();
  const database = await openDatabase(place.settings);
  const { db } = database;
  const playerId = randomUUID();
  try {
    await migrateAsReleased(database);
    await db.execute(sql`insert into ranking.members values (${playerId})`);
    await db.execute(sql`insert into ranking.points values (${playerId}, 10, 31, 45, 7)`);
    await db.execute(
      sql`insert into ranking.checkpoints values ('members', 'a'), ('members rebuild', '{}'), ('scores', 'b')`,
    );
    await migrateService(database, 'ranking');

    expect(await new RankedList(db, 'result10', DEFAULT_RULES, 0).standingOf(playerId)).toMatchObject({
      rank: 1,
      score: { answers: 31, points: 45, reachedAt: 7 },
    });
    expect(await db.select().from(checkpoints).orderBy(checkpoints.reader)).toEqual([
      { reader: 'members', cursor: 'a', version: 1, build: 2, rebuildCursor: '', filled: true },
      { reader: 'scores', cursor: 'b', version: 1, build: 1, rebuildCursor: null, filled: true },
    ]);
    const asReleased = sql`insert into ranking.view_progress (view, stream, version) values ('scores', ${playerId}, 0)`;
    await expect(db.execute(asReleased)).rejects.toMatchObject({ cause: { code: '23502' } });
  } finally {
    await database.close();
    await place.remove();
  }
});
