import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../packages/runtime/test/databases';

/** Starts a replay over HTTP, and returns it once it has ended. */
export async function replayed(analyst, request) {
  let replay = await analyst.ok('POST', '/replays', request);
  while (['waiting', 'running'].includes(replay.state)) {
    replay = await analyst.ok('GET', `/replays/${replay.id}?waitMillis=3000`);
  }
  return replay;
}

export async function rowsOf(analyst, { id }, table = 'normal') {
  return (await analyst.ok('GET', `/replays/${id}/rows?table=${table}`)).rows;
}

export async function downloaded({ site, cookie }, path) {
  const response = await fetch(`${site.url}/api/v1${path}`, { headers: { cookie } });
  return { headers: response.headers, text: Buffer.from(await response.arrayBuffer()).toString() };
}

/** Both lists at each moment, as the example script rebuilds them from an export of list events. */
export function rebuiltLists(events, moments) {
  const folder = temporaryFolder();
  const file = join(folder.path, 'events.jsonl');
  writeFileSync(file, events);
  const args = ['examples/rebuild-lists.mjs', file, ...moments.map((moment) => new Date(moment).toISOString())];
  const lines = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n');
  folder.remove();
  return lines.map((line) => JSON.parse(line));
}
