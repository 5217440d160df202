import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../../packages/runtime/test/databases';
import { replayed, rowsOf } from './analyst';
import { bothLists, Player } from './player';
import { ANY_PORTS, run, startDemo } from './process';
import { DEMO_TIMEOUT, demoFolder } from './started-folder';

const folder = temporaryFolder();
let demo;

beforeAll(async () => {
  cpSync(await demoFolder(), join(folder.path, 'demo'), { recursive: true });
  demo = await startDemo(join(folder.path, 'demo'));
}, DEMO_TIMEOUT);

afterAll(async () => {
  await demo?.end();
  folder.remove();
});

test('the demo has living lists of simulated players, and links that sign in as them', async () => {
  const { normal, blitz } = await bothLists(demo);
  expect(Math.min(normal.length, blitz.length)).toBeGreaterThan(10);
  expect([...normal, ...blitz].filter(({ simulated }) => !simulated)).toEqual([]);

  const [, token] = await demo.printed(/\/sign-in\/link#(\S+)\n/);
  const player = new Player(demo);
  await player.ok('POST', '/sessions/link', { token });
  expect((await player.standing()).rank).toBeGreaterThan(0);
  const daysAMember = (Date.now() - Date.parse((await player.ok('GET', '/membership')).since)) / 86_400_000;
  expect(daysAMember).toBeGreaterThan(60);
});

test('its analyst finds resets, a lapse, a strike, a changed penalty and every drill', async () => {
  const [, token] = await demo.printed(/\/sign-in\/link\?next=\/console\/replay#(\S+)\n/);
  const analyst = new Player(demo);
  expect((await analyst.ok('POST', '/sessions/link', { token })).account.roles).toEqual(['player', 'analyst']);
  await demo.printed(/\/first-operator#/);

  const moment = new Date(Date.now() - 40 * 86_400_000);
  const then = await replayed(analyst, { kind: 'lists', moment });
  const now = await replayed(analyst, { kind: 'lists', ignoreResets: true });
  const ranks = async (replay) =>
    Object.fromEntries((await rowsOf(analyst, replay)).map(({ username, real }) => [username, real.rank]));
  const [before, after] = [await ranks(then), await ranks(now)];
  expect([before['Sim Windmill'], after['Sim Windmill']]).toEqual([expect.any(Number), undefined]);
  expect(after['Sim Swindle']).toBeGreaterThan(before['Sim Swindle']);
  expect([then, now].map(({ lists }) => lists.tables[0].real.rules.penaltySeconds)).toEqual([15, 30]);
  expect(now.lists.tables[0].moved).toBeGreaterThan(3);
  expect(now.lists.tables.filter(({ real }) => real.listed < 2)).toEqual([]);

  const { statistics } = await replayed(analyst, { kind: 'statistics' });
  expect(statistics.byDrill.map(({ key }) => key)).toEqual(['count', 'board', 'hanging', 'result', 'opening']);
  expect((await replayed(analyst, { kind: 'verification' })).verification.differences).toEqual([]);
});

test('its operator sees who changed the rules, and why', async () => {
  const [, token] = await demo.printed(/\/first-operator#(\S+)\n/);
  const operator = new Player(demo);
  await operator.ok('POST', '/accounts/operator', { username: 'Arbiter', password: 'a long enough phrase', token });
  const change = { operator: { username: 'Sim Operator' }, reason: 'Weighing haste against care' };
  expect((await operator.ok('GET', '/admin/rules/changes')).changes).toMatchObject([change, change]);
});

test('it refuses a folder that holds anything else', async () => {
  writeFileSync(join(folder.path, 'notes.txt'), 'mine');
  const refused = await run(['demo', ...ANY_PORTS, '--data', folder.path]);
  expect(refused).toEqual({ status: 1, output: expect.stringContaining("not a demo's") });
});
