import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, temporaryFolder } from '../../packages/runtime/test/databases';
import { startKurrentDouble } from '../../packages/runtime/test/kurrent-double';
import { replayed } from '../support/analyst';
import { entriesOf, restoreFrom } from '../support/maintenance';
import { firstOperator } from '../support/operator';
import { PASSWORD, Player } from '../support/player';
import { eventually, run } from '../support/process';
import {
  backupText,
  openDatabase,
  packagePath,
  query,
  readConfig,
  saveBackup,
  SERVICES,
  sql,
} from '../support/product';
import { LONG_TEST, newPlace, Site } from '../support/site';
import { masterGames, outcomeOf, SITE, upload } from '../support/uploads';

const files = temporaryFolder();
const cleanUps = [files.remove];
const file = (name) => join(files.path, name);

async function placed(making) {
  const { settings, remove } = await making;
  cleanUps.push(remove);
  return settings;
}

afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

/** Members who play and strangers who sign up, with no pause, until they are stopped. */
function crowd(site, members) {
  const acknowledged = { answers: members.map(() => 0), accounts: [] };
  let stopped = false;
  const repeat = async (step) => {
    while (!stopped) await step();
  };
  const busy = Promise.all([
    ...members.map((member, at) =>
      // Wrong, so that nobody is flagged.
      repeat(async () => (await member.play({ error: 1, millis: 10 }), acknowledged.answers[at]++)),
    ),
    repeat(async () => acknowledged.accounts.push((await new Player(site).join()).id)),
  ]);
  return { acknowledged, stop: () => ((stopped = true), busy) };
}

describe.each([
  ['SQL', () => ({})],
  [
    "KurrentDB's protocol",
    async () => {
      const kurrent = await startKurrentDouble();
      cleanUps.push(() => kurrent.stop());
      return { KURRENTDB_URL: kurrent.url };
    },
  ],
])('with the events in %s', (store, storeSettings) => {
  test(
    'backups taken during play, sign-ups, an import and a deletion restore to sites that lack nothing',
    async () => {
      const site = new Site();
      const settings = { ...(await placed(newPlace())), ...(await storeSettings()), RATE_FACTOR: '1000' };
      if (settings.KURRENTDB_URL) await forgetLogs(settings);
      await site.start({ ...settings, SIGN_UPS_PER_HOUR: '100000' });
      const backups = [];
      const operator = await firstOperator(site);
      const members = [await new Player(site).join(), await new Player(site).join()];
      const leaver = await new Player(site).join();
      await leaver.play();
      const { acknowledged, stop } = crowd(site, members);
      const total = () => acknowledged.answers.reduce((sum, count) => sum + count);

      /** Holds the backup halfway, until something has happened and play has gone on. */
      async function backUpDuring(happening) {
        const backup = { path: file(`${store}-${backups.length}`), before: structuredClone(acknowledged) };
        let held = false;
        async function* halting() {
          for await (const bytes of backupText(site.server.host.storage, SERVICES, { resting: true })) {
            if (!held && bytes.includes('"table"')) {
              held = true;
              const played = total();
              await happening();
              await eventually(() => expect(total()).toBeGreaterThan(played + 4));
            }
            yield bytes;
          }
        }
        await saveBackup(backup.path, halting);
        expect(held).toBe(true);
        backups.push(backup);
      }

      try {
        await eventually(() => expect(total()).toBeGreaterThan(6));
        await backUpDuring(() => leaver.ok('POST', '/account/deletion', { password: PASSWORD }));
        if (!settings.KURRENTDB_URL) {
          const library = await upload(operator, SITE, masterGames(400));
          await eventually(async () => expect((await operator.ok('GET', library)).games).toBeGreaterThan(0));
          await backUpDuring(() => outcomeOf(operator, library));
        }
      } finally {
        await stop();
        await site.stop();
      }

      for (const [at, { path, before }] of backups.entries()) {
        const entries = entriesOf(path);
        const rowsOf = (name) => entries.flatMap(({ table, row }) => (table === name ? row : []));
        const streamsWith = (type) => entries.flatMap(({ event }) => (event?.type === type ? event.stream : []));
        const accounts = new Set(rowsOf('accounts').map(({ id }) => id));
        expect([...accounts]).toEqual(expect.arrayContaining(before.accounts));
        // The deletion came after the first backup began, so that has all of the account, and the next none of it.
        expect([accounts.has(leaver.id), streamsWith('AccountErased')]).toEqual(at ? [false, [leaver.id]] : [true, []]);
        for (const id of streamsWith('AccountCreated')) expect(id === leaver.id || accounts.has(id)).toBe(true);
        for (const { id, games } of rowsOf('libraries')) {
          expect(rowsOf('games').filter((game) => game.library_id === id)).toHaveLength(games);
        }

        const target = await placed(emptyDatabase());
        await restoreFrom(path, target);
        await site.start(target);
        try {
          await site.settled();
          const { verification } = await replayed(operator, { kind: 'verification' });
          expect(verification).toMatchObject({ differences: [] });
          for (const [index, member] of members.entries()) {
            expect((await member.standing()).answers).toBeGreaterThanOrEqual(Math.max(1, before.answers[index]));
          }
          const { libraries } = await operator.ok('GET', SITE);
          for (const { id } of libraries) await outcomeOf(operator, `${SITE}/${id}`);
        } finally {
          await site.stop();
        }
      }
    },
    LONG_TEST,
  );
});

/** Lets a started folder, whose logs are in SQL, begin again on another store. */
async function forgetLogs(settings) {
  const database = await openDatabase(readConfig(settings));
  const states = await query(database.db, sql`select schemaname from pg_tables where tablename = 'log_state'`);
  for (const { schemaname } of states) {
    const owned = await query(
      database.db,
      sql`select tablename from pg_tables where schemaname = ${schemaname} and tablename in ('log_state', 'checkpoints', 'progress')`,
    );
    for (const { tablename } of owned) await database.db.execute(sql.raw(`delete from ${schemaname}.${tablename}`));
  }
  await database.close();
}

test('the schedule keeps the newest backups and touches nothing else, and a failure shows', async () => {
  const BACKUP_DIR = file('scheduled');
  mkdirSync(BACKUP_DIR);
  const others = ['chessdrills-0123abcd-2020-01-01T000000.000Z.backup', 'mine.backup'];
  for (const name of others) writeFileSync(join(BACKUP_DIR, name), '');
  const automatic = () =>
    readdirSync(BACKUP_DIR)
      .filter((name) => name.endsWith('.backup') && !others.includes(name))
      .sort();
  const settings = { BACKUP_DIR, BACKUP_KEEP: '2', BACKUP_EVERY_HOURS: '0.0001', LOG_LEVEL: 'silent' };
  const site = await new Site().start({ ...(await placed(newPlace())), ...settings });
  try {
    const operator = await firstOperator(site);
    const check = async () =>
      (await operator.ok('GET', '/admin/readiness')).checks.find(({ name }) => name === 'backup');
    const [first] = await eventually(() => (expect(automatic()).not.toEqual([]), automatic()));
    const newest = await eventually(() => {
      const kept = automatic();
      expect([kept.length, kept.includes(first)]).toEqual([2, false]);
      return join(BACKUP_DIR, kept[1]);
    });
    expect(statSync(newest).mode & 0o777).toBe(0o600);
    expect(entriesOf(newest).some(({ row }) => row?.id === operator.id)).toBe(true);
    expect(readdirSync(BACKUP_DIR)).toEqual(expect.arrayContaining(others));
    expect(await check()).toMatchObject({ state: 'ready', summary: expect.stringContaining('also holds 2 backups') });

    await eventually(() => (rmSync(join(BACKUP_DIR, 'lock')), mkdirSync(join(BACKUP_DIR, 'lock'))));
    await eventually(async () =>
      expect(await check()).toMatchObject({
        state: 'urgent',
        summary: expect.stringMatching(/A backup failed: EISDIR/),
      }),
    );
    expect(automatic()).toHaveLength(2);
  } finally {
    await site.stop();
  }
});

test('an upgrade is preceded by one backup of the old schema, and does not happen without it', async () => {
  const settings = await placed(emptyDatabase());
  const older = file('older-migrations');
  cpSync(packagePath('services', 'account', 'migrations'), older, { recursive: true });
  const journal = JSON.parse(readFileSync(join(older, 'meta', '_journal.json'), 'utf8'));
  writeFileSync(
    join(older, 'meta', '_journal.json'),
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }),
  );
  const database = await openDatabase(readConfig(settings));
  await database.migrate({ migrationsFolder: older, migrationsSchema: 'account', migrationsTable: 'migrations' });
  await database.db.execute(
    sql`insert into account.photograph values (true, 'Our club', 'image/png', gen_random_uuid(), '')`,
  );
  await database.close();

  const unusable = { ...settings, BACKUP_DIR: join(older, 'meta', '_journal.json', 'backups') };
  await expect(new Site().start(unusable)).rejects.toThrow(/not upgraded, as it could not be backed up first: ENOTDIR/);

  const BACKUP_DIR = file('before-upgrade');
  // It migrates the embedded database too.
  if (!settings.DATABASE_URL)
    expect(await run(['operator-link'], { ...settings, BACKUP_DIR })).toMatchObject({ status: 0 });
  else await (await new Site().start({ ...settings, BACKUP_DIR })).stop();
  const [name, ...others] = readdirSync(BACKUP_DIR).filter((one) => one !== 'lock');
  expect([name, others]).toEqual([expect.stringMatching(/-before-upgrade-2-to-\d+\.backup$/), []]);
  expect(entriesOf(join(BACKUP_DIR, name))).toMatchObject([
    { migrations: { account: 2, drill: 0 } },
    { row: { description: 'Our club' } },
    { end: { records: 1 } },
  ]);
});
