import { randomBytes } from 'node:crypto';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { madeOnce } from './made-once';
import { SCRATCH } from '../../../test/support/scratch.js';

/** Set by `npm run test:infra`. Without it, tests run on PGlite. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

export function temporaryFolder() {
  const path = mkdtempSync(join(SCRATCH, 'chessdrills-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export async function runSql(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

export const urlOf = (database, server = POSTGRES) => Object.assign(new URL(server), { pathname: database }).href;

/** Settings for a data folder that starts as a copy of another. Clearing the usual buffers is a third of a start. */
export function dataFolder(original, { usualBuffers = false } = {}) {
  const { path, remove } = temporaryFolder();
  cpSync(original, path, { recursive: true });
  if (!usualBuffers) appendFileSync(join(path, 'database', 'postgresql.auto.conf'), 'shared_buffers = 16MB\n');
  return { settings: { DATA_DIR: path }, remove };
}

/** A data folder whose database has no tables. Creating one takes PGlite longer than most test files take. */
export function blankFolder() {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
  return madeOnce('blank', dependencies['@electric-sql/pglite'], async (folder) => {
    const { openPglite } = await import('../src/database/pglite');
    await (await openPglite(folder)).close();
  });
}

/** Settings for a new, empty database, on PostgreSQL where a server is given. */
export async function emptyDatabase(server = POSTGRES) {
  if (!server) return dataFolder(await blankFolder());
  const name = `chessdrills_test_${randomBytes(6).toString('hex')}`;
  await runSql(server, `create database ${name}`);
  return {
    settings: { DATABASE_URL: urlOf(name, server) },
    remove: () => runSql(server, `drop database ${name} with (force)`),
  };
}
