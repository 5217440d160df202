// Runs the tests that need real servers. Its arguments go to Jest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startOwnKafka, startOwnKurrent, startOwnPostgres } from './servers/index.js';
import { probeKafka, probePostgres } from './servers/probes.js';

const SERVERS = [
  {
    name: 'PostgreSQL',
    variable: 'DATABASE_URL',
    start: startOwnPostgres,
    probe: probePostgres,
    needs: 'PostgreSQL',
  },
  {
    name: 'Kafka',
    variable: 'KAFKA_BROKERS',
    start: startOwnKafka,
    probe: probeKafka,
    needs: 'Java 17 and Maven',
  },
  { name: 'KurrentDB', variable: 'KURRENTDB_URL', start: startOwnKurrent },
];
const JEST = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  '--config',
  'jest.infra.config.js',
];

const started = [];
let jest, interruption;

/** Finds or starts one server, and returns its address. */
async function provide({ name, variable, start, probe, needs }) {
  const named = process.env[variable];
  if (named && process.env.REQUIRE_CONTAINERS) throw new Error(`REQUIRE_CONTAINERS cannot go with ${variable}.`);
  if (named) {
    await probe?.(named).catch((error) => {
      throw new Error(`The ${name} named in ${variable} does not answer: ${error.message || error.code}`);
    });
    console.log(`${name}: the server named in ${variable}`);
    return named;
  }
  const server = await start().catch((error) => {
    if (process.env.REQUIRE_CONTAINERS) throw error;
    const advice = needs ? `Set ${variable}, start a Docker engine, or install ${needs}.` : `Set ${variable}.`;
    throw new Error(`No ${name} to test against: ${error.message}\n${advice}`);
  });
  if (server) started.push(server);
  console.log(`${name}: ${server?.description ?? 'no server; a double of its protocol stands in'}`);
  return server?.url ?? server?.brokers;
}

async function test() {
  const env = { ...process.env };
  for (const server of SERVERS) {
    // Under its plain name, the address would reach every process that a test starts.
    delete env[server.variable];
    env[`TEST_${server.variable}`] = await provide(server);
    if (interruption) return;
  }
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  jest = spawn(process.execPath, [...JEST, ...process.argv.slice(2)], { cwd, env, stdio: 'inherit' });
  const [status, signal] = await once(jest, 'exit');
  process.exitCode = status ?? 128 + constants.signals[signal];
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    interruption = signal;
    jest?.kill(signal);
  });
}

try {
  await test();
} catch (error) {
  if (!interruption) console.error(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all(started.map((server) => server.stop()));
  if (interruption) process.exitCode = 128 + constants.signals[interruption];
}
