// The embedded database on a small file system of its own. Mounting one takes Linux and root.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { countsErringBy, Player, refusal } from '../support/player';
import { ANY_PORTS, eventually, run, serve } from '../support/process';
import { sql } from '../support/product';
import { startedFolder } from '../support/started-folder';
import { query } from '../../packages/runtime/src/database/database';
import { isDiskFull } from '../../packages/runtime/src/database/errors';
import { openPglite } from '../../packages/runtime/src/database/pglite';
import { createLogger } from '../../packages/runtime/src/logger';
import { temporaryFolder } from '../../packages/runtime/test/databases';

const test = process.platform === 'linux' && process.getuid() === 0 ? globalThis.test : globalThis.test.skip;

const MB = 2 ** 20;
const disk = temporaryFolder();
const elsewhere = temporaryFolder();
const settings = { DATA_DIR: join(disk.path, 'data') };
const filler = join(disk.path, 'filler');
let server, mounted;

function fillLeaving(bytes) {
  const { bavail, bsize } = statfsSync(disk.path);
  try {
    appendFileSync(filler, Buffer.alloc(bavail * bsize - bytes));
  } catch (error) {
    // The server took some of it first.
    if (error.code !== 'ENOSPC') throw error;
  }
}

const makeRoom = () => rmSync(filler);
const probe = async (path) => (await fetch(server.url + path)).status;
const untilReady = () => eventually(async () => expect(await probe('/readyz')).toBe(200));
const answer = (player, question) =>
  player.send('POST', `/questions/${question.id}/answer`, { counts: countsErringBy(0, question) });

beforeAll(async () => {
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=300m', 'tmpfs', disk.path]);
  mounted = true;
  cpSync(await startedFolder(), settings.DATA_DIR, { recursive: true });
  server = await serve(settings);
});

afterAll(async () => {
  await server?.end('SIGKILL');
  if (mounted) execFileSync('umount', [disk.path]);
  disk.remove();
  elsewhere.remove();
});

test('a moment of a nearly full disk refuses changes, serves reads, and voids the open question', async () => {
  const player = await new Player(server).join();
  await player.play();
  const question = await player.ask();
  const leaver = await new Player(server).signUp();
  const { cookie } = leaver;
  async function readPages() {
    for (const path of ['/rankings/normal', '/progress', '/membership', '/libraries']) await player.ok('GET', path);
  }
  // A view that lags must be written to before it is read, and these bring the player's up to date.
  await readPages();
  fillLeaving(10 * MB);

  const refused = await answer(player, question);
  expect(refused).toMatchObject(refusal(503, 'DISK_FULL'));
  expect(refused.body.detail).toContain('disk is full');
  expect(refused.body.detail).not.toContain(disk.path);
  expect([await probe('/healthz'), await probe('/readyz')]).toEqual([200, 503]);
  await readPages();
  await server.printed(new RegExp(`The disk that holds ${settings.DATA_DIR} is full`));
  await leaver.ok('DELETE', '/sessions/current');
  expect(await leaver.send('GET', '/progress', undefined, { cookie })).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));

  makeRoom();
  await untilReady();
  expect((await answer(player, question)).body).toMatchObject({ outcome: 'void' });
  await server.printed(/The disk has room again/);
});

test('a disk that fills to its last byte during play loses no answer, and play goes on with no restart', async () => {
  const players = await Promise.all(Array.from({ length: 6 }, () => new Player(server).join()));
  const scored = players.map(() => 0);
  const reasons = new Set();
  let playing = true;
  const untilTaken = (send) =>
    eventually(async () => {
      const { status, body } = await send();
      if (status >= 300) reasons.add(body.reason);
      expect(status).toBeLessThan(300);
      return body;
    }, 120);
  const play = Promise.all(
    players.map(async (player, index) => {
      while (playing) {
        const question = await untilTaken(() => player.send('POST', '/questions', { drill: 'count' }));
        const { outcome } = await untilTaken(() => answer(player, question));
        expect(['answered', 'void']).toContain(outcome);
        if (outcome === 'answered') scored[index]++;
      }
    }),
  );
  const untilAllHaveScoredMore = () => {
    const before = [...scored];
    return eventually(() => expect(scored.every((count, index) => count >= before[index] + 5)).toBe(true), 120);
  };

  await untilAllHaveScoredMore();
  fillLeaving(0);
  await eventually(() => expect([...reasons]).toContain('DISK_FULL'));
  expect([await probe('/healthz'), await probe('/readyz')]).toEqual([200, 503]);
  makeRoom();
  await untilAllHaveScoredMore();
  playing = false;
  await play;

  expect([...reasons]).toEqual(['DISK_FULL']);
  expect(await Promise.all(players.map(async (player) => (await player.standing()).answers))).toEqual(scored);
});

test('a backup stops short of filling the disk, and leaves nothing', async () => {
  fillLeaving(100 * MB);
  const refused = await run(['backup', join(disk.path, 'site.backup')], settings);
  expect(refused).toEqual({ status: 1, output: expect.stringContaining('has no room for a backup') });
  expect(readdirSync(disk.path).sort()).toEqual(['data', 'filler']);
  expect(await probe('/readyz')).toBe(200);
  makeRoom();
});

test('on a full disk the server stops when asked, a backup can be made, and a start says why it cannot', async () => {
  fillLeaving(MB);
  expect(await probe('/readyz')).toBe(503);
  expect(await run(['backup', join(elsewhere.path, 'live.backup')], settings)).toMatchObject({ status: 0 });
  expect(await server.end()).toBe(0);
  expect(await run(['backup', join(elsewhere.path, 'site.backup')], settings)).toMatchObject({ status: 0 });

  const output = expect.stringContaining(`chessdrills: The disk that holds ${settings.DATA_DIR} is full`);
  expect(await run(['serve', ...ANY_PORTS], settings)).toEqual({ status: 1, output });
  fillLeaving(0);
  expect(await run(['serve', ...ANY_PORTS], settings)).toEqual({ status: 1, output });

  makeRoom();
  server = await serve(settings);
  await (await new Player(server).join()).play();
});

test('a commit that finds no space crashes PostgreSQL, which recovers in the same process', async () => {
  await server.end();
  const database = await openPglite(settings.DATA_DIR, createLogger('silent'));
  const { db } = database;
  await db.execute(sql`create table kept (id int)`);
  await db.execute(sql`insert into kept values (1)`);
  const cutOff = db.transaction(async (tx) => {
    await tx.execute(sql`insert into kept values (2)`);
    fillLeaving(0);
    // The commit then needs a new segment of the log.
    await tx.execute(sql`select pg_switch_wal()`);
  });
  expect(isDiskFull(await cutOff.catch((error) => error))).toBe(true);
  await expect(database.ping()).rejects.toThrow('is full');

  makeRoom();
  await eventually(() => db.execute(sql`insert into kept values (3)`));
  expect(await query(db, sql`select id from kept order by id`)).toEqual([{ id: 1 }, { id: 3 }]);
  await database.close();
});

test('the database opens for reading on a full disk when its segment of the log is nearly used up', async () => {
  const open = () => openPglite(settings.DATA_DIR, createLogger('silent'));
  let database = await open();
  await database.db.execute(sql`select pg_switch_wal()`);
  // Past three quarters, a start makes the next segment.
  await database.db.execute(sql`select pg_logical_emit_message(true, 'filler', repeat('x', 13 * 1024 * 1024))`);
  await database.close();
  fillLeaving(MB);

  database = await open();
  expect(await query(database.db, sql`select current_setting('wal_init_zero') as reserves`)).toEqual([
    { reserves: 'on' },
  ]);
  await database.close();
});
