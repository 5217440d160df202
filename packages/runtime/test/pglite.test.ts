import { jest } from '@jest/globals';
import { sql } from 'drizzle-orm';
import fs from 'node:fs';
import { join } from 'node:path';
import { query } from '../src/database/database';
import { isDatabaseDown, isDiskFull } from '../src/database/errors';
import { openPglite } from '../src/database/pglite';
import { temporaryFolder } from './databases';

const MB = 2 ** 20;
const folder = temporaryFolder();
const logFolder = join(folder.path, 'database', 'pg_wal');
const logger = { warn: jest.fn(), error: jest.fn() };
let database;

const open = async () => (database = await openPglite(folder.path, logger));
const run = (text, db = database.db) => query(db, sql.raw(text));
const failureOf = (text) =>
  run(text).then(
    () => undefined,
    (error) => error,
  );
const kept = async () => (await run('select id from kept order by id')).map(({ id }) => id);
const filesIn = (path) =>
  fs
    .readdirSync(path, { recursive: true })
    .map((name) => join(path, name))
    .filter((file) => fs.statSync(file).isFile());
const logBytes = () => filesIn(logFolder).reduce((sum, file) => sum + fs.statSync(file).size, 0);
const filesHolding = (words) => filesIn(folder.path).filter((file) => fs.readFileSync(file).includes(words));

const leaveFree = (bytes) => jest.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 1e9, bsize: 1, bavail: bytes });

function failWrites(code) {
  const { writeSync } = fs;
  return jest.spyOn(fs, 'writeSync').mockImplementation((file, ...rest) => {
    if (fs.fstatSync(file).isFile() && file > 2) throw Object.assign(new Error(code), { code });
    return writeSync(file, ...rest);
  });
}

function aMinuteLater() {
  const later = performance.now() + 60_000;
  jest.spyOn(performance, 'now').mockReturnValue(later);
}

beforeAll(async () => {
  // As a first start that was cut off leaves it.
  fs.mkdirSync(join(folder.path, 'database.new'));
  fs.writeFileSync(join(folder.path, 'database.new', 'PG_VERSION'), 'half made');
  await open();
  await run('create table kept (id int)');
});
beforeEach(() => run('truncate kept'));
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  jest.clearAllMocks();
});
afterAll(async () => {
  await database.close();
  folder.remove();
});

test('a commit reaches fsync', async () => {
  const fsync = jest.spyOn(fs, 'fsyncSync');
  await run('insert into kept values (1)');
  expect(fsync).toHaveBeenCalled();
});

test('a folder that cannot be written is named', async () => {
  fs.writeFileSync(join(folder.path, 'file'), '');
  await expect(openPglite(join(folder.path, 'file', 'data'))).rejects.toThrow(/Cannot write to the data folder .*data/);
});

test('the log and dead rows stay bounded, and the log does within one transaction too', async () => {
  await run('create table churn (n int, filler text)');
  await run('alter table churn alter filler set storage plain');
  await run(`insert into churn select n, repeat('x', 4000) from generate_series(1, 1000) n`);
  let largestLog = 0;
  const churn = async (db) => {
    for (let round = 0; round < 24; round++) {
      await run('update churn set n = n + 1', db);
      largestLog = Math.max(largestLog, logBytes());
    }
  };
  await churn();
  expect((await run(`select pg_relation_size('churn')::int as bytes`))[0].bytes).toBeLessThan(20 * MB);
  await database.db.transaction(churn);
  expect(largestLog).toBeLessThanOrEqual(64 * MB);
  await run('drop table churn');
});

test('a nearly full disk refuses writes and serves reads, until there has been room for a while', async () => {
  await run('insert into kept values (1)');
  leaveFree(10 * MB);
  const refusal = await failureOf('insert into kept values (2)');
  expect(isDiskFull(refusal) && isDatabaseDown(refusal)).toBe(true);
  expect(refusal.cause.message).toContain(`The disk that holds ${folder.path} is full: 10 MB is free`);
  await expect(database.ping()).rejects.toThrow('is full');
  expect(await kept()).toEqual([1]);
  expect(logger.error).toHaveBeenCalledTimes(1);

  // A moment's refusal would be too short to void the questions that it delayed.
  leaveFree(500 * MB);
  expect(isDiskFull(await failureOf('insert into kept values (3)'))).toBe(true);
  aMinuteLater();
  await run('insert into kept values (4)');
  await database.ping();
  expect(await kept()).toEqual([1, 4]);
});

test.each(['ENOSPC', 'EDQUOT'])('a commit that meets %s is refused, and the database comes back', async (code) => {
  await run('insert into kept values (1)');
  const writes = failWrites(code);
  expect(isDiskFull(await failureOf('insert into kept values (2)'))).toBe(true);
  await expect(database.ping()).rejects.toThrow('is full');
  writes.mockRestore();
  aMinuteLater();
  await run('insert into kept values (3)');
  expect(await kept()).toEqual([1, 3]);
});

test('any other crash is logged with its cause, and the next statement runs', async () => {
  await run('insert into kept values (1)');
  const writes = failWrites('EIO');
  const failure = await database.db.transaction((tx) => run('insert into kept values (2)', tx)).catch((error) => error);
  writes.mockRestore();
  expect(failure.code).toBe('57P02');
  expect(await kept()).toEqual([1]);
  expect(logger.error.mock.calls[0][0].err.message).toMatch(/crashed: could not write to log file.*I\/O error/);
});

test('a transaction that waits for a statement outside it is rolled back', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'performance'] });
  const stuck = database.db.transaction(async (tx) => {
    await run('insert into kept values (1)', tx);
    await Promise.all([run('select 1'), jest.advanceTimersByTimeAsync(60_000)]);
  });
  await expect(stuck).rejects.toThrow('left idle');
  expect(await kept()).toEqual([]);
});

test('a scrub leaves deleted words in no file, and a start removes the spare segments of the log', async () => {
  await run('create table people (name text primary key)');
  await run(`insert into people values ('Wilhelmina Erased'), ('Someone Else')`);
  await run('analyze people');
  await run('checkpoint');
  await run(`delete from people where name like 'W%'`);
  expect(filesHolding('Wilhelmina').length).toBeGreaterThan(2);
  database.scrub();
  await database.close();
  expect(filesHolding('Wilhelmina')).toEqual([]);

  fs.writeFileSync(join(logFolder, '0000000100000000000000F0'), 'Wilhelmina');
  await open();
  expect(filesHolding('Wilhelmina')).toEqual([]);
  expect(await run('select name from people')).toEqual([{ name: 'Someone Else' }]);
  expect(logger.warn).not.toHaveBeenCalled();
});

test('a start on a full disk says so', async () => {
  await database.close();
  leaveFree(0);
  failWrites('ENOSPC');
  await expect(open()).rejects.toThrow(`The disk that holds ${folder.path} is full: 0 MB is free`);
  await expect(openPglite(join(folder.path, 'new'), logger)).rejects.toThrow('is full');
  jest.restoreAllMocks();
  await open();
});
