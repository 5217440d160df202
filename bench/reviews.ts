import { readGames, writeGame } from '@chessdrills/chess/pgn';
import type { GamesReport } from '@chessdrills/contracts/http';
import { createReadStream } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { inNewFolder } from './folder';
import { LIBRARY, ms, percentile, type Benchmark, type Result } from './measure';
import { startServer, type Server } from './server';
import { Visitor } from './visitor';

const TARGET_RATIO = 2;
const PLAYERS = Number(process.env['BENCH_PLAYERS'] ?? 20);
const IDLE_ANSWERS = Number(process.env['BENCH_ANSWERS'] ?? 300);
const GAMES_EACH = 10;
const THINKING_MILLIS = 50;
/** As often as the page does. */
const POLL_MILLIS = 2_000;

/** When a player's report first showed so much, in seconds from the start. */
type Times = Record<'firstGame' | 'firstFinding' | 'tenthGame', number>;

/** A file for each player, from the shortest games that Black lost, so that there is something to find. */
async function files(): Promise<Buffer[]> {
  const lost: { plies: number; pgn: string }[] = [];
  for await (const read of readGames(createReadStream(LIBRARY))) {
    if (read.kind !== 'game' || read.game.result !== '1-0' || read.game.plies < 2) continue;
    lost.push({ plies: read.game.plies, pgn: writeGame(read.game) });
  }
  const games = lost.sort((a, b) => a.plies - b.plies).slice(0, PLAYERS * GAMES_EACH);
  if (games.length < PLAYERS * GAMES_EACH) throw new Error(`${LIBRARY} has too few games`);
  return Array.from({ length: PLAYERS }, (_, player) => {
    const dealt = games.filter((_, index) => index % PLAYERS === player);
    return Buffer.from(dealt.map(({ pgn }) => pgn).join('\n'));
  });
}

async function addAndWatch(player: Visitor, file: Buffer, start: number): Promise<Times> {
  const times = { firstGame: Infinity, firstFinding: Infinity, tenthGame: Infinity };
  await player.send('POST', '/games/uploads?colour=black', file);
  for (; ; await setTimeout(POLL_MILLIS)) {
    const { reviewed, waiting, mistakes } = await player.send<GamesReport>('GET', '/games/report');
    const seconds = (performance.now() - start) / 1000;
    if (reviewed > 0) times.firstGame = Math.min(times.firstGame, seconds);
    if (mistakes > 0) times.firstFinding = Math.min(times.firstFinding, seconds);
    if (reviewed === GAMES_EACH) return { ...times, tenthGame: seconds };
    if (waiting === 0) throw new Error(`Only ${reviewed} games of ${GAMES_EACH} were reviewed`);
  }
}

async function answerTimes(player: Visitor, goesOn: (answered: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) times.push((await player.play(THINKING_MILLIS)).answering);
  return times;
}

async function measure({ url }: Server): Promise<Result[]> {
  const driller = await new Visitor(url).join('Driller');
  const players: [Visitor, Buffer][] = [];
  for (const file of await files()) players.push([await new Visitor(url).join(`Player ${players.length}`), file]);
  const idleSpell = () => answerTimes(driller, (answered) => answered < IDLE_ANSWERS);
  await idleSpell();

  // One idle spell comes before and one after, so that a change in the machine's speed falls on both sides.
  const idle = await idleSpell();
  const start = performance.now();
  let isBusy = true;
  const [times, busy] = await Promise.all([
    Promise.all(players.map(([player, file]) => addAndWatch(player, file, start))).finally(() => (isBusy = false)),
    answerTimes(driller, () => isBusy),
  ]);
  idle.push(...(await idleSpell()));

  const at = (what: keyof Times, share: number) =>
    percentile(
      times.map((each) => each[what]),
      share,
    );
  const shown = (what: keyof Times, share: number) => `${at(what, share).toFixed(0)} s`;
  const latency = (name: string, share: number): Result => {
    const [slow, usual] = [percentile(busy, share), percentile(idle, share)];
    return {
      name: `Answer ${name} while their games are added and reviewed`,
      figures: `${ms(slow)} over ${busy.length} answers; idle ${ms(usual)}: ${(slow / usual).toFixed(1)}×`,
      target: `within ${TARGET_RATIO}×`,
      met: slow <= usual * TARGET_RATIO,
    };
  };
  return [
    {
      name: `${PLAYERS} players add ${GAMES_EACH} games each at once`,
      figures: `first games from ${shown('firstGame', 0)} to ${shown('firstGame', 1)}; tenth games from ${shown('tenthGame', 0)} to ${shown('tenthGame', 1)}`,
      target: 'every first game before any tenth',
      met: at('firstGame', 1) < at('tenthGame', 0),
    },
    {
      name: 'Time to a first finding',
      figures: `${shown('firstFinding', 0)} for the first player, and ${shown('firstFinding', 0.5)} for the median one`,
    },
    latency('median', 0.5),
    latency('p95', 0.95),
  ];
}

export const reviews: Benchmark = () =>
  inNewFolder(async (folder) => {
    const server = await startServer(folder);
    return await measure(server).finally(() => server.stop());
  });
