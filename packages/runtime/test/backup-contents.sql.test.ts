import { seededRandom } from '@chessdrills/drills';
import { sql } from 'drizzle-orm';
import { integer, pgSchema, text } from 'drizzle-orm/pg-core';
import { join } from 'node:path';
import { backupText, saveBackup } from '../src/backup/back-up';
import { writeContents } from '../src/backup/contents';
import { readBackup } from '../src/backup/read-backup';
import { readConfig } from '../src/config';
import { query } from '../src/database/database';
import { Storage } from '../src/storage';
import { emptyDatabase, temporaryFolder } from './databases';

const schema = pgSchema('shop');
const parents = schema.table('parents', { id: integer('id'), note: text('note') });
const children = schema.table('children', { id: integer('id'), parent: integer('parent'), note: text('note') });
const services = [{ name: 'shop', records: [parents, children] }];
let place, storage;

const run = (statement) => query(storage.database.db, sql.raw(statement));
const now = async () => ({
  parents: await run('select * from shop.parents order by id'),
  children: await run('select * from shop.children order by id'),
});

/** The tables in a backup, with something done after each page of it. */
async function backedUp(meanwhile) {
  const lines = [];
  await writeContents(storage, services, async (text) => {
    // The header comes before the backup's instant.
    if (lines.push(...text.split('\n').filter(Boolean)) > 1) await meanwhile();
  });
  const entries = lines.map((line) => JSON.parse(line));
  const rowsOf = (name) => entries.flatMap(({ table, row }) => (table === name ? row : [])).sort((a, b) => a.id - b.id);
  return { parents: rowsOf('parents'), children: rowsOf('children') };
}

beforeAll(async () => {
  place = await emptyDatabase();
  storage = await Storage.open(readConfig(place.settings));
  await run('create schema shop');
  await run('create table shop.parents (id serial primary key, note text)');
  await run('create table shop.children (id serial, parent int references shop.parents on delete cascade, note text)');
  await run(`insert into shop.parents (note) select repeat('p', 300) from generate_series(1, 1500)`);
  await run(`insert into shop.children (parent, note) select id, repeat('c', id % 700) from shop.parents`);
});
afterAll(async () => {
  await storage.close();
  await place.remove();
});

test('a backup holds the rows of one instant, whatever is changed, undone or vacuumed while it is read', async () => {
  const random = seededRandom(7);
  const some = () => `id % 23 = ${Math.floor(random() * 23)}`;
  const changes = [
    () => run(`update shop.parents set note = note || '!' where ${some()}`),
    () => run(`update shop.children set note = 'changed' where ${some()}`),
    () => run(`delete from shop.parents where ${some()}`),
    () => run(`insert into shop.parents (note) select 'new' from generate_series(1, 60)`),
    () => run(`insert into shop.children (parent, note) select id, 'new' from shop.parents where ${some()}`),
    () => run('vacuum shop.parents, shop.children'),
    () => run(`do $$ begin delete from shop.parents where ${some()}; raise 'undone'; end $$`).catch(() => undefined),
    () =>
      run(`do $$ begin update shop.parents set note = 'once' where ${some()};
               begin update shop.parents set note = 'twice' where note = 'once'; exception when others then end;
               update shop.parents set note = 'thrice' where note = 'twice'; end $$`),
  ];
  for (let round = 0; round < 3; round++) {
    const before = await now();
    const backup = await backedUp(async () => {
      for (const change of changes) if (random() < 0.6) await change();
    });
    expect(backup).toEqual(before);
    expect(await now()).not.toEqual(before);
  }
});

test('two backups at once each have their own instant, and leave nothing behind', async () => {
  const before = await now();
  let inner;
  const outer = await backedUp(async () => {
    if (inner) return;
    await run(`update shop.children set note = 'between'`);
    inner = { expected: await now(), found: await backedUp(() => run(`update shop.children set note = 'after'`)) };
  });
  expect(outer).toEqual(before);
  expect(inner.found).toEqual(inner.expected);

  await expect(backedUp(() => Promise.reject(new Error('No room')))).rejects.toThrow('No room');
  expect(await run(`select from pg_namespace where nspname like 'snapshot%'`)).toEqual([]);
  expect(await run('select from pg_trigger where not tgisinternal')).toEqual([]);
});

test('text that looks like the end of a line, and a very long row, are read back as they were', async () => {
  const note = `a\nb\r\u2028c\u2029${'é♞😀'.repeat(100_000)}`;
  await storage.database.db.execute(sql`insert into shop.parents values (0, ${note})`);
  const folder = temporaryFolder();
  const file = join(folder.path, 'backup');
  await saveBackup(file, () => backupText(storage, services));
  const notes = [];
  await readBackup(file, ({ row }) => void (row.id === 0 && notes.push(row.note)));
  folder.remove();
  expect(notes).toEqual([note]);
});
