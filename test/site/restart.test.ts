import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { POSTGRES } from '../../packages/runtime/test/databases';
import { PASSWORD, Player } from '../support/player';
import { ANY_PORTS, eventually, run, serve } from '../support/process';
import { newPlace } from '../support/site';
import { imported, OWN } from '../support/uploads';

let place, server;
const site = {
  get url() {
    return server.url;
  },
};

beforeAll(async () => {
  // The buffers decide when a page reaches the disk.
  place = await newPlace({ usualBuffers: true });
  server = await serve(place.settings);
});

afterAll(async () => {
  await server.end('SIGKILL');
  await place.remove();
});

test('a start with no operator prints the link that makes one', async () => {
  const [, token] = await server.printed(/\/first-operator#(\S+)\n/);
  const { account } = await new Player(site).ok('POST', '/accounts/operator', {
    token,
    username: 'Boss',
    password: 'long enough',
  });
  expect(account.roles).toContain('operator');
});

test('a second server is refused in one line, for its folder or its port', async () => {
  const { port } = new URL(server.url);
  const [args, message] = POSTGRES
    ? [
        ['--port', port],
        /^chessdrills: Cannot listen on .* in use\. Stop what uses it, or choose another with --port\.\n$/,
      ]
    : [ANY_PORTS, /^chessdrills: The data folder .* is in use by another Chess Drills server\..*\n$/];
  expect(await run(['serve', ...args], place.settings)).toEqual({ status: 1, output: expect.stringMatching(message) });
});

test('after kill -9 in mid-play, every acknowledged answer is there exactly once', async () => {
  const players = await Promise.all(Array.from({ length: 6 }, () => new Player(site).join()));
  const answered = players.map(() => []);
  const unanswered = [];
  const playing = players.map(async (player, index) => {
    // The first goes past their first snapshot, so that the restart loads one.
    if (index > 0) await eventually(() => expect(answered[0].length).toBeGreaterThan(50));
    try {
      for (let count = 0; ; count++) {
        const question = (unanswered[index] = await player.ask());
        answered[index].push({ question, verdict: await player.answer(question, count % 3) });
        unanswered[index] = undefined;
      }
    } catch (error) {
      expect(error.message).toMatch(/fetch failed|terminated/);
    }
  });
  await eventually(() => expect(Math.min(...answered.map(({ length }) => length))).toBeGreaterThan(5));
  await server.end('SIGKILL');
  await Promise.all(playing);

  server = await serve(place.settings);
  for (const [index, player] of players.entries()) {
    for (const { question, verdict } of answered[index]) expect(await player.answer(question, 4)).toEqual(verdict);
    const verdicts = answered[index].map(({ verdict }) => verdict);
    // An answer in flight may have been stored or not. Sending it again settles which.
    if (unanswered[index]) verdicts.push(await player.answer(unanswered[index]));
    const scored = verdicts.filter(({ outcome }) => outcome === 'answered');
    const mean = (field) => scored.reduce((sum, verdict) => sum + verdict[field], 0) / scored.length;
    const expected = {
      answers: scored.length,
      efficiency: expect.closeTo(mean('millis') / 1000 + 30 * mean('error'), 9),
    };
    await eventually(async () => expect(await player.standing()).toMatchObject(expected));
  }
});

(POSTGRES ? test.skip : test)("after a clean stop, a deleted player's words are in no file", async () => {
  const { DATA_DIR } = place.settings;
  const filesHolding = (words) =>
    readdirSync(DATA_DIR, { recursive: true }).filter((name) => {
      const file = join(DATA_DIR, name);
      return statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file).includes(words);
    });
  const player = await Object.assign(new Player(site), { username: 'Quillfeather' }).join();
  await player.play();
  await imported(player, OWN, '[White "Quillfeather"]\n\n1. e4 {Quillfeather was here} e5 1-0', 'Quillfeather games');
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  expect(filesHolding('uillfeather')).not.toEqual([]);

  // A stop may come before the other services have erased, and they then finish after the next start.
  await eventually(async () => {
    await setTimeout(3_000);
    await server.end();
    const files = filesHolding('uillfeather');
    server = await serve(place.settings);
    expect(files).toEqual([]);
  });
});

test('SIGTERM ends it cleanly, with no error logged and no link now that there is an operator', async () => {
  expect(await server.end()).toBe(0);
  expect(server.output).not.toMatch(/"level":"error"|first-operator/);
});
