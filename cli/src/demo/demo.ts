import { present } from '@chessdrills/contracts/present';
import { seededRandom, type Random } from '@chessdrills/drills';
import { readConfig, type Environment } from '@chessdrills/runtime';
import { checkPublicPorts } from '@chessdrills/services/gateway';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { showProgress } from '../progress';
import { serve } from '../serve';
import { startServer } from '../server';
import { withRetries } from './callers';
import { History, HISTORY_MILLIS } from './history';
import { simulatedPlayers, type SimulatedPlayer } from './players';

const MARKER = 'simulated';
const SIGN_IN_LINKS = 3;
const ANALYST = 'Sim Analyst';

export async function demo(settings: Record<string, string>): Promise<void> {
  const config = readConfig(settings);
  const folder = resolve(config.DATA_DIR);
  const random = seededRandom(2);
  const players = simulatedPlayers(random);
  if (!existsSync(join(folder, MARKER))) {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new Error(`${folder} holds data that is not a demo's. Name an empty folder with --data.`);
    }
    await checkPublicPorts(config);
    await simulate(settings, folder, players, random);
  }

  const server = await serve(settings);
  const { account, members } = server.host.context.clients;
  const printLink = async (username: string, query = '') => {
    const { link } = await withRetries((call) => account.createSimulatedPlayerLink({ username }, call));
    console.log(`${username.padEnd(16)}${present(server.gateway).url}/sign-in/link${query}#${present(link).token}`);
  };
  console.log('\nEach of these signs you in once, as a simulated player:');
  for (const { name } of players.slice(0, SIGN_IN_LINKS)) await printLink(name);
  console.log('\nThis member’s record is flagged, and withheld from the lists until an operator looks:');
  await printLink(present(players.find(({ awaitsReview }) => awaitsReview)).name, '?next=/rankings');
  await withRetries((call) => members.createSimulatedAnalyst({ username: ANALYST }, call));
  console.log('\nThis one opens Replay as an analyst. Drag the slider, or ask what if the penalty were doubled:');
  await printLink(ANALYST, '?next=/console/replay');
}

/** Works beside the folder and renames, so that an interrupted run leaves no half-played demo. */
async function simulate(
  settings: Environment,
  folder: string,
  players: SimulatedPlayer[],
  random: Random,
): Promise<void> {
  const aside = `${folder}.simulating`;
  await rm(aside, { recursive: true, force: true });
  const time = { now: Date.now() - HISTORY_MILLIS };
  console.log(`Simulating months of play by ${players.length} players. This happens only once.`);
  // Nobody plays yet, so the engine need not give way, and a busy machine does not starve the reviews.
  const hidden = { ...settings, DATA_DIR: aside, HOST: '127.0.0.1', PORT: '0', GRPC_PORT: '0', ENGINE_NICE: '0' };
  const server = await startServer(hidden, undefined, () => time.now);
  try {
    const history = new History(server.host.context.clients, time, random);
    await showProgress('Playing…', (show) => history.play(players, show));
    await withRetries(() => server.host.settled());
  } finally {
    await server.stop();
  }
  writeFileSync(join(aside, MARKER), 'The play in this folder is simulated.\n');
  await rm(folder, { recursive: true, force: true });
  await rename(aside, folder);
}
