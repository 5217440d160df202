// The files in frozen/ are what a release stored. They are never made again: a release that stores more adds its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { emptyDatabase, temporaryFolder } from '../../packages/runtime/test/databases';
import { packagePath } from '../support/product';
import { readSets } from './frozen/read-sets';
import { readSite } from './frozen/read-site';
import { cardsIn } from '@chessdrills/drills';
import { catalogue } from '../../scripts/check-starters/catalogue';
import { replayed, rowsOf } from '../support/analyst';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually, run } from '../support/process';
import { Site } from '../support/site';

const frozen = (name) => packagePath('test', 'site', 'frozen', name);
const { now, shown } = JSON.parse(readFileSync(frozen('site-1.json'), 'utf8'));
const sets = JSON.parse(readFileSync(frozen('sets-1.json'), 'utf8'));

const linesOf = (bytes) => bytes.toString().trim().split('\n');
const [header, ...inBackup] = linesOf(gunzipSync(readFileSync(frozen('site-1.backup'))));
/** A later sample holds only the backup lines of its own players, so that one site can open them all. */
const entries = [...inBackup.slice(0, -1), ...linesOf(readFileSync(frozen('sets-1.jsonl')))];

async function restoreSamples(settings) {
  const folder = temporaryFolder();
  const file = join(folder.path, 'samples.backup');
  const events = entries.filter((line) => JSON.parse(line).event).length;
  const end = JSON.stringify({ end: { events, records: entries.length - events } });
  writeFileSync(file, gzipSync([header, ...entries, end].join('\n')));
  return run(['restore', file], settings).finally(() => folder.remove());
}

/** Since then, Pin's starter set has gained moves, which are new to Pin, and keys two scopes. All else is as it was. */
async function withAdditions(expected) {
  const grown = structuredClone(expected);
  const { repertoires, progress } = grown.pin['/openings/repertoires'];
  const set = repertoires.find(({ starter }) => starter);
  const gained = cardsIn((await catalogue.ofStarter(set.starter)).file.book).length - set.progress.cards;
  for (const counts of [set.progress, progress]) {
    counts.cards += gained;
    counts.fresh += gained;
  }
  grown.pin['/keys'].allowedScopes.splice(3, 0, 'games', 'imports');
  return grown;
}

test('the samples have every kind of event in the catalogue', () => {
  const stored = new Set(entries.flatMap((line) => JSON.parse(line).event?.type ?? []));
  const catalogues = ['account', 'billing', 'drill'].map((service) => `services/${service}/src/domain/events.ts`);
  const declared = [...catalogues, 'packages/drills/src/play/events.ts'].flatMap((file) => {
    const source = readFileSync(packagePath(file), 'utf8');
    return [...source.matchAll(/\{ type: '(\w+)'; data/g)].map(([, type]) => type);
  });
  expect([...stored].sort()).toEqual([...declared, 'RulesChanged'].sort());
});

test('a backup of format 1 opens whole, shows what it showed, and can be played on', async () => {
  const { settings, remove } = await emptyDatabase();
  const site = Object.assign(new Site(), { now });
  expect(await restoreSamples(settings)).toMatchObject({ status: 0 });
  await site.start({ ...settings, MEMBERSHIP: 'grants' });
  try {
    await site.settled();
    expect(shown.lists.normal.map(({ username }) => username)).toEqual(['Pin', 'Fork', 'Skewer']);
    expect(await readSite(site)).toMatchObject(await withAdditions(shown));
    expect(await readSets(site, sets.cookie)).toMatchObject(sets.shown);
    expect(sets.shown).toMatchObject({ answersInLog: 7, daily: { others: { finished: 1 } } });

    const operator = new Player(site);
    await operator.ok('POST', '/sessions', { username: 'Arbiter', password: PASSWORD });
    const past = await replayed(operator, { kind: 'lists', moment: new Date(now - 1) });
    for (const list of ['normal', 'blitz']) {
      const rows = (await rowsOf(operator, past, list)).map(({ username, real }) => ({
        username,
        rank: real.rank,
        ...real.score,
      }));
      expect(shown.lists[list]).toMatchObject(rows);
    }
    expect((await replayed(operator, { kind: 'verification' })).verification.differences).toEqual([]);

    const pin = new Player(site);
    await pin.ok('POST', '/sessions', { username: 'Pin', password: PASSWORD });
    const [counting] = (await pin.ok('GET', '/ratings')).ratings;
    expect(counting.answers).toBeGreaterThanOrEqual(shown.lists.normal[0].answers);
    expect((await pin.ok('GET', '/ratings/history')).drills[0].points.at(-1).rating).toBe(counting.rating);
    await pin.play();
    expect((await pin.standing()).answers).toBe(shown.lists.normal[0].answers + 1);

    const [, { id, progress }] = (await pin.ok('GET', '/openings/repertoires')).repertoires;
    const set = `/openings/repertoires/${id}`;
    await pin.ok('PATCH', set, { name: 'Solid' });
    const answered = await pin.ok('POST', `${set}/answers`, { moves: ['d4', 'd5', 'h3'], answer: 'Nf6' });
    expect(answered).toMatchObject({ name: 'Solid', starter: 'caro-kann', progress: { cards: progress.cards + 1 } });
    const download = await fetch(`${site.url}/api/v1${set}/pgn`, { headers: { cookie: pin.cookie } });
    expect(await download.text()).toMatch(/London System.*Added answers.*2\. h3 Nf6/s);

    // Its only published library holds hanging positions that no engine has seen.
    const ask = () => pin.send('POST', '/questions', { drill: 'hanging' });
    expect(await ask()).toMatchObject(refusal(409, 'POSITIONS_BEING_CHECKED'));
    await eventually(async () => expect(await ask()).toMatchObject({ body: { drill: 'hanging' } }));
    const { positions } = await site.clients.analysis.drawPositions({
      shares: { hanging: 1, nothingHanging: 1 },
      count: 100,
    });
    expect(positions.map(({ payloadJson }) => payloadJson)).toEqual(
      Array(100).fill(expect.stringContaining('Stockfish')),
    );
  } finally {
    await site.stop();
    await remove();
  }
});
