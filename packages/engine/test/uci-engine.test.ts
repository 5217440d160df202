import { EngineFailure, UciEngine, UnsearchableError } from '@chessdrills/engine';
import { childProcess, stockfishProcess } from '@chessdrills/engine/child-process';
import { setTimeout } from 'node:timers/promises';
import { STOCKFISH, stockfish } from './stockfish';

const ITALIAN = 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5';
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1';
const search = { fen: ITALIAN, nodes: 4_000 };
const real = stockfish();

/** The real engine, with each run's commands recorded. `meddle` may drop a command by returning true. */
function watched(settings, meddle = () => false) {
  const runs = [];
  const engine = new UciEngine((onLine, onExit) => {
    const connection = stockfishProcess(STOCKFISH)(onLine, onExit);
    const run = { commands: [], hasEnded: false, kill: connection.end };
    runs.push(run);
    return {
      send: (command) => run.commands.push(command) && !meddle(command, runs) && connection.send(command),
      end() {
        run.hasEnded = true;
        connection.end();
      },
    };
  }, settings);
  engines.push(engine);
  return { engine, runs };
}
const engines = [];
afterEach(() => engines.splice(0).forEach((engine) => engine.close()));

test('gives its name, and lines in SAN with scores for the side to move', async () => {
  expect(await real.search({ fen: BACK_RANK, nodes: 2_000 })).toEqual({
    engine: 'Stockfish 19 Lite WASM',
    lines: [{ score: { mate: 1 }, moves: ['Ra8#'] }],
  });
  const { lines } = await real.search({ ...search, lines: 3, among: ['Nxe5', 'O-O'] });
  expect(lines.map(({ moves }) => moves[0])).toEqual(['O-O', 'Nxe5']);
  expect(lines[1].score.cp).toBeLessThan(-200);
});

test('gives the same analysis whatever it searched before, also when asked at once', async () => {
  const others = [BACK_RANK, ITALIAN].map((fen) => ({ fen, nodes: 9_000, lines: 2 }));
  const [first, , , again] = await Promise.all([search, ...others, search].map((asked) => real.search(asked)));
  expect(again).toEqual(first);
});

test('is not started for a position that no game could reach, an illegal move or a finished game', async () => {
  const { engine, runs } = watched();
  for (const refused of [
    { fen: '8/8/8/8/8/8/8/K7 w - - 0 1' },
    { fen: 'k7/8/8/8/8/8/PPPPPPPP/KNNNN3 w - - 0 1' },
    { fen: `${ITALIAN}\nquit` },
    { among: ['Qh5'] },
    { among: ['a3\nquit'] },
  ]) {
    await expect(engine.search({ ...search, ...refused })).rejects.toThrow(UnsearchableError);
  }
  const scoreOf = async (fen) => (await engine.search({ fen, nodes: 1 })).lines[0].score;
  expect(await scoreOf('R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1')).toEqual({ mate: 0 });
  expect(await scoreOf('k7/8/1Q6/8/8/8/8/4K3 b - - 0 1')).toEqual({ cp: 0 });
  await expect(engine.search(search, AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect(runs).toEqual([]);
});

test('is restarted when it dies in a search, which then gives what it would have', async () => {
  const { engine, runs } = watched(
    {},
    (command, [first, second]) => command.startsWith('go') && !second && first.kill(),
  );
  expect(await engine.search(search)).toEqual(await real.search(search));
  expect(runs).toHaveLength(2);
});

test('stops when idle, and starts again on demand', async () => {
  const { engine, runs } = watched({ idleMillis: 1 });
  await engine.search(search);
  while (!runs[0].hasEnded) await setTimeout(5);
  await engine.search(search);
  expect(runs).toHaveLength(2);
});

test('is ended and restarted when it hangs', async () => {
  const ended = [];
  const answers = { uci: ['id name Scripted', 'uciok'], isready: ['readyok'] };
  const found = [
    'info depth 3 score cp 31 pv e1g1 e8g8',
    'info depth 4 score cp 90 lowerbound pv a2a3',
    'bestmove a2a3',
  ];
  const launch = (onLine) => ({
    send: (command) => (answers[command] ?? (command.startsWith('go') && ended.length ? found : [])).forEach(onLine),
    end: () => ended.push(true),
  });
  const engine = new UciEngine(launch, { hangMillis: 20 });
  engines.push(engine);
  expect(await engine.search(search)).toEqual({
    engine: 'Scripted',
    lines: [{ score: { cp: 31 }, moves: ['O-O', 'O-O'] }],
  });
  expect(ended).toHaveLength(1);
});

test('says why a program cannot be run, and fails what waits when it is closed', async () => {
  await expect(new UciEngine(childProcess('./no-such-engine'), { idleMillis: 1 }).search(search)).rejects.toThrow(
    /ENOENT/,
  );
  const { engine, runs } = watched();
  const waiting = Promise.allSettled([engine.search(search), engine.search(search)]);
  await setTimeout(0);
  engine.close();
  expect((await waiting).map(({ reason }) => reason)).toEqual([expect.any(EngineFailure), expect.any(EngineFailure)]);
  expect(runs.map(({ hasEnded }) => hasEnded)).toEqual([true]);
});

test('runs at the priority that it is given, and without our environment', async () => {
  const script =
    "process.stdin.once('data', () => console.log(os.getPriority(), Object.keys(process.env).includes('HOME')))";
  let connection;
  const said = await new Promise((resolve) => {
    connection = childProcess(process.execPath, 19, ['-e', script])(resolve, resolve);
    connection.send('uci');
  });
  connection.end();
  expect(said).toBe('19 false');
});
