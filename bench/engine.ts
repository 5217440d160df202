import type { Library, ServiceHealth } from '@chessdrills/contracts/http';
import { CHECKERS } from '@chessdrills/drills';
import { setTimeout } from 'node:timers/promises';
import { importFile } from './library';
import { inNewFolder } from './folder';
import { ms, percentile, type Benchmark, type Result } from './measure';
import { startServer, type Server } from './server';
import { PASSWORD, Visitor } from './visitor';

const TARGET_RATIO = 2;
const THINKING_MILLIS = 50;
/** Idle and busy spells alternate, so that a change in the machine's speed falls on both. */
const ROUNDS = 3;
/** A game for each drill in this time is more than the engine can check. */
const DEMAND_MILLIS = 1_000;
const ANSWERS_A_SPELL = Math.ceil(Number(process.env['BENCH_ANSWERS'] ?? 600) / ROUNDS);

async function answerTimes(player: Visitor): Promise<number[]> {
  const times: number[] = [];
  while (times.length < ANSWERS_A_SPELL) times.push((await player.play(THINKING_MILLIS)).answering);
  return times;
}

async function checkedGames(operator: Visitor, id: string): Promise<number> {
  const library = await operator.send<Library>('GET', `/admin/libraries/${id}`);
  return Object.values(library.checkedGames).reduce((sum, games) => sum + games, 0);
}

/** A draw asks for half as many further games as it has positions. */
async function demandGames({ clients }: Server, games: number): Promise<void> {
  for (const { kinds } of CHECKERS) {
    await clients.analysis.drawPositions({
      shares: Object.fromEntries(kinds.map((kind) => [kind, 1])),
      count: 2 * games,
    });
  }
}

async function isChecking(operator: Visitor): Promise<boolean> {
  const { services } = await operator.send<{ services: ServiceHealth[] }>('GET', '/admin/health');
  return services.some(({ name, jobs }) => name === 'analysis' && jobs.length > 0);
}

/** Answers while the engine has games to check throughout, and then waits until it has none. */
async function busySpell(server: Server, operator: Visitor, player: Visitor): Promise<number[]> {
  await demandGames(server, 4);
  const demanding = setInterval(() => void demandGames(server, 1), DEMAND_MILLIS);
  const times = await answerTimes(player).finally(() => clearInterval(demanding));
  if (!(await isChecking(operator))) throw new Error('The engine ran out of games');
  while (await isChecking(operator)) await setTimeout(1_000);
  return times;
}

async function measure(server: Server): Promise<Result[]> {
  const [operator, player] = [new Visitor(server.url), new Visitor(server.url)];
  const token = server.operatorToken;
  await operator.send('POST', '/accounts/operator', { username: 'Arbiter', password: PASSWORD, token });
  const { id } = await importFile(operator);
  await operator.send('PATCH', `/admin/libraries/${id}`, { published: true });
  await player.join('Driller');
  await answerTimes(player);

  const [idleTimes, busyTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    idleTimes.push(...(await answerTimes(player)));
    busyTimes.push(...(await busySpell(server, operator, player)));
  }
  const [idle, busy] = [percentile(idleTimes, 0.95), percentile(busyTimes, 0.95)];
  return [
    {
      name: 'Answer p95 with the engine busy throughout',
      figures: `${ms(busy)} over ${busyTimes.length} answers, the slowest ${ms(percentile(busyTimes, 1))}; idle ${ms(idle)}: ${(busy / idle).toFixed(1)}×. The engine made ${await checkedGames(operator, id)} checks of a game`,
      target: `within ${TARGET_RATIO}×`,
      met: busy <= idle * TARGET_RATIO,
    },
  ];
}

export const engine: Benchmark = () =>
  inNewFolder(async (folder) => {
    const server = await startServer(folder);
    return await measure(server).finally(() => server.stop());
  });
