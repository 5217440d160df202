// The files in frozen/ are what a release stored. They are never made again: a release that stores more adds its own.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { emptyDatabase } from '../../packages/runtime/test/databases';
import { packagePath } from '../support/product';
import { readSite } from './frozen/read-site';
import { cardsIn } from '@chessdrills/drills';
import { catalogue } from '../../scripts/check-starters/catalogue';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually, run } from '../support/process';
import { Site } from '../support/site';

const frozen = (name) => packagePath('test', 'site', 'frozen', name);
const { now, shown } = JSON.parse(readFileSync(frozen('site-1.json'), 'utf8'));

/** Since then, Pin's starter set has gained moves, which are new to Pin, and keys a scope. All else is as it was. */
async function withAdditions(expected) {
  const grown = structuredClone(expected);
  const { repertoires, progress } = grown.pin['/openings/repertoires'];
  const set = repertoires.find(({ starter }) => starter);
  const gained = cardsIn((await catalogue.ofStarter(set.starter)).file.book).length - set.progress.cards;
  for (const counts of [set.progress, progress]) {
    counts.cards += gained;
    counts.fresh += gained;
  }
  grown.pin['/keys'].allowedScopes.splice(3, 0, 'games');
  return grown;
}

test('the sample has every kind of event in the catalogue', () => {
  const lines = gunzipSync(readFileSync(frozen('site-1.backup')))
    .toString()
    .trim()
    .split('\n');
  const stored = new Set(lines.flatMap((line) => JSON.parse(line).event?.type ?? []));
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
  expect(await run(['restore', frozen('site-1.backup')], settings)).toMatchObject({ status: 0 });
  await site.start({ ...settings, MEMBERSHIP: 'grants' });
  try {
    await site.settled();
    expect(shown.lists.normal.map(({ username }) => username)).toEqual(['Pin', 'Fork', 'Skewer']);
    expect(await readSite(site)).toMatchObject(await withAdditions(shown));

    const pin = new Player(site);
    await pin.ok('POST', '/sessions', { username: 'Pin', password: PASSWORD });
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
