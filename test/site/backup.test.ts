import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { emptyDatabase, temporaryFolder } from '../../packages/runtime/test/databases';
import { startKurrentDouble } from '../../packages/runtime/test/kurrent-double';
import { backUpTo, maintain, restoreFrom } from '../support/maintenance';
import { auditOf, firstOperator } from '../support/operator';
import { bothLists, PASSWORD, Player } from '../support/player';
import { ANY_PORTS, run } from '../support/process';
import { Site, startedFolderCopy } from '../support/site';

const files = temporaryFolder();
const file = (name) => join(files.path, name);
const cleanUps = [files.remove];
const site = new Site();
const failure = (pattern) => ({ status: 1, output: expect.stringMatching(pattern) });
const lines = (name) =>
  gunzipSync(readFileSync(file(name)))
    .toString()
    .trimEnd()
    .split('\n');
let restores = 0;
let embedded, operator, players, lists, oldCursor;

async function emptyTarget() {
  const { settings, remove } = await emptyDatabase();
  cleanUps.push(remove);
  // An operator's own name for the connections must not hide a running site.
  return { ...settings, DATABASE_URL: settings.DATABASE_URL?.replace(/\?|$/, '?application_name=mine&') };
}

/** Restores, checks that all is as it was, plays on, and backs up again. */
async function carry(from, settings, to) {
  await restoreFrom(file(from), settings);
  await site.start(settings);
  try {
    await site.settled();
    expect(await bothLists(site)).toEqual(lists);
    const [player] = players;
    expect((await player.ok('GET', '/sessions/current')).account.username).toBe(player.username);
    await new Player(site).ok('POST', '/sessions', { username: player.username, password: PASSWORD });
    const stale = site.clients.log('drill').readEvents({ log: 'drill', cursor: oldCursor });
    await expect(stale).rejects.toMatchObject({ reason: 'CURSOR_EXPIRED' });

    // A new audit entry must not be given a restored one's number.
    const before = await auditOf(operator);
    await operator.ok('PUT', '/admin/policies/terms', { text: `Terms, after ${restores} restores` });
    expect(await auditOf(operator)).toEqual([expect.objectContaining({ kind: 'site.policy' }), ...before]);

    const { answers, meanSeconds } = await player.standing();
    const { millis } = await player.play({ millis: 1_000 + ++restores });
    await site.settled();
    lists = await bothLists(site);
    expect(lists.normal[0]).toMatchObject({
      username: player.username,
      answers: answers + 1,
      meanSeconds: expect.closeTo((meanSeconds * answers + millis / 1000) / (answers + 1), 9),
    });
    await expect(restoreFrom(file(from), settings)).rejects.toThrow(/in use by another|Stop every service first/);
  } finally {
    await site.stop();
  }
  await backUpTo(file(to), settings);
}

beforeAll(async () => {
  const place = await startedFolderCopy();
  cleanUps.push(place.remove);
  embedded = place.settings;
  await site.start(embedded);
  operator = await firstOperator(site);
  players = [await new Player(site).join(), await new Player(site).join()];
  await players[1].play({ error: 5 });
  await players[1].ok('POST', '/record/reset', { lists: 'blitz' });
  for (let count = 0; count < 55; count++) {
    // Slow and uneven enough not to be flagged.
    for (const [error, player] of players.entries()) await player.play({ error, millis: 3_000 + 500 * (count % 5) });
  }
  await site.settled();
  lists = await bothLists(site);
  oldCursor = (await site.clients.log('drill').readEvents({ log: 'drill' })).cursor;
  await site.stop();
  expect(await run(['backup', file('first')], embedded)).toMatchObject({ status: 0 });
});

afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

test('a backup holds events and records, no views or checkpoints, and is private', () => {
  const entries = lines('first')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  const places = new Set(entries.map(({ service, table = 'events' }) => `${service}.${table}`));
  // These hold rows only at times.
  for (const passing of ['account.pending_events', 'account.links', 'drill.outages']) places.delete(passing);
  expect([...places].sort()).toEqual([
    'account.accounts',
    'account.audit_entries',
    'account.events',
    'account.sessions',
    'analysis.games',
    'analysis.libraries',
    'analysis.positions',
    'billing.events',
    'drill.events',
    'drill.heartbeat',
    'ranking.events',
  ]);
  expect(statSync(file('first')).mode & 0o777).toBe(0o600);
});

describe('all data goes', () => {
  const deployed = async () => ({ ...(await emptyTarget()), KAFKA_BROKERS: process.env.TEST_KAFKA_BROKERS });

  test('to the database under test', async () => {
    expect(lists.normal).toHaveLength(2);
    const atBackup = lists;
    await carry('first', await deployed(), 'abandoned');
    lists = atBackup;
  });

  // Kafka now holds an answer that the backup lacks, with the very version that comes next.
  test('there again, after play that is abandoned', async () => carry('first', await deployed(), 'second'));

  test('and back to an empty folder', () => carry('second', { DATA_DIR: file('restored') }, 'third'));
});

test("the events can move to KurrentDB's protocol, and the site then refuses to run without it", async () => {
  const kurrent = await startKurrentDouble();
  cleanUps.push(() => kurrent.stop());
  const tables = await emptyTarget();
  await carry('third', { ...tables, KURRENTDB_URL: kurrent.url }, 'fourth');
  const drillEvents = (name) => lines(name).filter((line) => line.startsWith('{"service":"drill","event"'));
  expect(drillEvents('fourth')).toHaveLength(drillEvents('third').length + 2);

  expect(await run(['serve', ...ANY_PORTS], tables)).toEqual(failure(/events are in KurrentDB/));
  await expect(backUpTo(file('partial'), tables)).rejects.toThrow(/events are in KurrentDB/);
});

test('nothing is overwritten, and no site is made by a mistyped folder', async () => {
  await maintain(embedded, async ({ backUp, restore }) => {
    await expect(restore(file('first'))).rejects.toThrow(/needs an empty target/);
    await expect(backUp(file('first'))).rejects.toThrow(/never overwrites/);
  });
  expect(await run(['backup', file('none'), '--data', file('mistyped')])).toEqual(
    failure(/holds no Chess Drills data/),
  );
});

test('a bad file is refused by its cause, and a restore that breaks off cannot be served', async () => {
  const target = await emptyTarget();
  const whole = lines('first');
  const packed = (some) => gzipSync(some.join('\n'));
  const saved = (bytes) => (writeFileSync(file('bad'), bytes), file('bad'));
  const newer = whole[0].replace('"chessdrillsBackup":1', '"chessdrillsBackup":99');

  await maintain(target, async ({ restore }) => {
    await expect(restore(file('absent'))).rejects.toThrow(/Cannot read .*ENOENT/);
    for (const [bytes, cause] of [
      ['plain text', /damaged, or is no backup/],
      [readFileSync(file('first')).subarray(0, 50_000), /damaged/],
      [packed(['{}']), /not a Chess Drills backup/],
      [packed(whole.toSpliced(5, 1)), /part of it is missing/],
      [packed(whole.with(0, newer)), /newer Chess Drills/],
    ]) {
      await expect(restore(saved(bytes))).rejects.toThrow(cause);
    }
  });

  // Only the database can tell that a row is there twice, by when the target is no longer empty.
  const doubled = await run(['restore', saved(packed(whole.with(2, whole[1])))], target);
  expect(doubled).toEqual(failure(/duplicate key/));
  expect(doubled.output).not.toContain('argon2');
  expect(await run(['serve', ...ANY_PORTS], target)).toEqual(failure(/restore into this database did not finish/));
});
