import { CHECKERS } from '@chessdrills/drills';
import { UnsearchableError } from '@chessdrills/engine';
import { createClients } from '@chessdrills/runtime';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { temporaryFolder } from '../../packages/runtime/test/databases';
import { remoteEngine } from '../../services/drill/src/remote-engine';
import { actingAs } from '../support/operator';
import { Player, refusal } from '../support/player';
import { eventually, serve } from '../support/process';
import { packagePath } from '../support/product';
import { LONG_TEST, newPlace, Site, useSite } from '../support/site';
import { imported, masterGames, OWN } from '../support/uploads';

const POISONED = '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 w - - 0 1';
const WAITING = refusal(409, 'POSITIONS_BEING_CHECKED');

// The site's engine is a script that notes its process id, and does not start while the file `down` is there.
const folder = temporaryFolder();
const [ENGINE_PATH, PIDS, DOWN] = ['engine', 'pids', 'down'].map((name) => join(folder.path, name));
const STOCKFISH = `'${process.execPath}' '${packagePath('dist', 'cli', 'stockfish.cjs')}'`;
const SCRIPT = `#!/bin/sh\n[ -e '${DOWN}' ] && exit 1\necho $$ >> '${PIDS}'\nexec ${STOCKFISH}\n`;
writeFileSync(ENGINE_PATH, SCRIPT, { mode: 0o755 });
writeFileSync(PIDS, '');
const enginesStarted = () => readFileSync(PIDS, 'utf8').split('\n').filter(Boolean).map(Number);

const site = useSite({ ENGINE_PATH });
afterAll(() => folder.remove());

async function withGames(count) {
  const player = await new Player(site).signUp();
  const { id, path } = await imported(player, OWN, masterGames(count));
  const ask = (drill) => player.send('POST', '/questions', { drill, library: id });
  return { player, id, ask, checked: async () => (await player.ok('GET', path)).checkedGames };
}

test('neither a start, an import nor the bundled games’ questions start the engine', async () => {
  const { player, checked } = await withGames(3);
  for (const { name: drill } of CHECKERS) expect(await player.ask({ drill })).toMatchObject({ drill });
  expect([enginesStarted(), await checked()]).toEqual([[], { hanging: 0, safe: 0, threat: 0 }]);
});

test('an engine that is down is told as that, and a check waits for it, as does the player, at no cost', async () => {
  writeFileSync(DOWN, '');
  const { player, ask } = await withGames(3);
  const onPosition = () => player.send('POST', '/questions', { drill: 'hanging', fen: POISONED });
  expect(await onPosition()).toMatchObject(refusal(503, 'ENGINE_DOWN'));
  const { id, fen } = await player.ask({ drill: 'opening' });
  await site.pass(1_000);
  expect(await player.ok('POST', `/questions/${id}/answer`, { move: 'g4' })).toMatchObject({ error: 1 });
  const judging = `/openings/judgement?${new URLSearchParams({ fen, move: 'g4' })}`;
  expect(await player.send('GET', judging)).toMatchObject(refusal(503, 'ENGINE_DOWN'));
  const { rates, metrics } = site.server.host.context;
  await rates.spend('questions', player.id, 20_000 - 3);
  for (let asks = 0; asks < 5; asks++) expect(await ask('hanging')).toMatchObject(WAITING);
  expect((await ask('hanging')).body.detail).toContain('0 of 3');
  expect(await metrics.registry.metrics()).toMatch(/^chessdrills_engine_failures_total [1-9]/m);

  rmSync(DOWN);
  expect(await onPosition()).toMatchObject({ body: { fen: POISONED } });
  await site.pass(10_000);
  await eventually(async () => expect(await ask('hanging')).toMatchObject({ body: { drill: 'hanging' } }));
});

test(
  'killing the engine loses no work, and play goes on',
  async () => {
    const GAMES = 3;
    async function positionsFound(meanwhile?) {
      const { player, id: libraryId, ask, checked } = await withGames(GAMES);
      expect(await ask('hanging')).toMatchObject(WAITING);
      for (let done; (done = (await checked()).hanging) < GAMES;) {
        meanwhile?.(done);
        expect(await player.play({ millis: 0, lists: 'none' })).toMatchObject({ error: 0 });
        // The engine gets only the time that is left over.
        await setTimeout(50);
      }
      const request = { libraryId, shares: { hanging: 2, nothingHanging: 1 }, count: 500 };
      const { positions } = await site.clients.analysis.drawPositions(request, await actingAs(player));
      return new Set(positions.map(({ source, ...found }) => JSON.stringify([source.game, source.ply, found])));
    }
    const undisturbed = await positionsFound();
    const before = enginesStarted().length;
    let isKilled = false;
    const disturbed = await positionsFound((done) => {
      if (done > 0) isKilled ||= process.kill(enginesStarted().at(-1), 'SIGKILL');
    });
    expect([disturbed, enginesStarted().length]).toEqual([undisturbed, before + 1]);
    expect(undisturbed.size).toBeGreaterThan(1);
  },
  LONG_TEST,
);

test('drill gets the engine’s own answers and errors, within a bound on nodes', async () => {
  const { token } = await actingAs(await new Player(site).signUp());
  // The site's own clients come from the bundle, whose classes are not the ones here.
  const { address, credential } = site.server.host.internalPort;
  const clients = createClients(() => address, credential);
  const engine = remoteEngine(clients, token, new AbortController().signal);
  const fen = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
  const { lines } = await engine.search({ fen, nodes: 2_000, lines: 2, among: ['Ra2', 'Ra8#'] });
  expect(lines).toMatchObject([{ score: { mate: 1 }, moves: ['Ra8#'] }, { score: { cp: expect.any(Number) } }]);
  await expect(engine.search({ fen, nodes: 1, among: ['Qh5'] })).rejects.toThrow(UnsearchableError);
  await expect(engine.search({ fen, nodes: 250_001 })).rejects.toMatchObject({ reason: 'INVALID_NODES' });
  clients.close();
});

test.each([PIDS, folder.path, join(folder.path, 'absent')])('an engine that cannot be run is refused: %#', (path) =>
  expect(new Site().start({ ENGINE_PATH: path })).rejects.toThrow(`ENGINE_PATH: ${path} is not an executable file`),
);

/** One that has ended, but that nothing has waited for, is still listed. */
function isRunning(pid) {
  try {
    return process.kill(pid, 0) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each(['SIGTERM', 'SIGKILL'])('a server that gets %s leaves no engine behind', async (signal) => {
  const { settings, remove } = await newPlace();
  const server = await serve({ ...settings, ENGINE_PATH });
  try {
    await (await new Player(server).signUp()).ask({ drill: 'hanging', fen: POISONED });
    const pid = enginesStarted().at(-1);
    expect(isRunning(pid)).toBe(true);
    await server.end(signal);
    await eventually(() => expect(isRunning(pid)).toBe(false), 15);
  } finally {
    await server.end('SIGKILL');
    await remove();
  }
});
