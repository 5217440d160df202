import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { damaged, damagedJson, fuzz } from '../../../test/support/fuzz';
import { readBackup } from '../src/backup/read-backup';
import { temporaryFolder } from './databases';

const [header, ...rest] = gunzipSync(readFileSync(new URL('../../../test/site/frozen/site-1.backup', import.meta.url)))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const sample = (kind) => rest.filter((line) => kind in line && JSON.stringify(line).length < 600).slice(0, 3);
const ENTRIES = [...sample('row'), ...sample('event')];
const LINES = [header, ...ENTRIES, { end: { events: 3, records: 3 } }];
const textOf = (lines) => Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

const folder = temporaryFolder();
afterAll(folder.remove);

/** Undefined if the file is refused. */
async function entriesIn(bytes) {
  const [file, entries] = [join(folder.path, 'site.backup'), []];
  writeFileSync(file, bytes);
  try {
    await readBackup(file, (entry) => void entries.push(entry));
    return entries;
  } catch ({ message }) {
    expect(message).toMatch(/is damaged|is not a Chess Drills backup|newer Chess Drills/);
    return undefined;
  }
}

test('the undamaged backup is read', async () => expect(await entriesIn(gzipSync(textOf(LINES)))).toEqual(ENTRIES));

fuzz("a backup's file", damaged([gzipSync(textOf(LINES))]), async (bytes) => {
  expect((await entriesIn(bytes)) ?? ENTRIES).toEqual(ENTRIES);
});

const texts = fc.oneof(
  damaged([textOf(LINES)]),
  damagedJson([LINES]).map((json) => textOf(JSON.parse(json))),
);

fuzz("a backup's lines", texts, async (text) => {
  expect((await entriesIn(gzipSync(text))) ?? ENTRIES).toHaveLength(ENTRIES.length);
});
