import { randomUUID } from 'node:crypto';
import { GenericContainer, getContainerRuntimeClient } from 'testcontainers';
import { kafkaSettings } from './kafka-settings.js';
import { freePort } from './ports.js';
import { probeKafka, probeKurrent, probePostgres, untilAnswering } from './probes.js';

/** With REQUIRE_CONTAINERS set, having no engine is an error, so that nothing else is used in its place. */
export function hasDocker() {
  return getContainerRuntimeClient().then(
    () => true,
    (cause) => {
      if (process.env.REQUIRE_CONTAINERS)
        throw new Error('REQUIRE_CONTAINERS is set, and no Docker engine answers.', { cause });
      return false;
    },
  );
}

/** Testcontainers publishes on every interface, and these servers trust whoever connects. */
class LoopbackContainer extends GenericContainer {
  async beforeContainerCreated() {
    for (const binding of Object.values(this.hostConfig.PortBindings).flat()) binding.HostIp = '127.0.0.1';
  }
}

/** The host port is fixed, as Docker would choose another at a restart. */
async function startContainer({ image, ports, environment, command, probe }) {
  const definition = new LoopbackContainer(image).withExposedPorts(ports).withEnvironment(environment);
  if (command) definition.withCommand(command);
  const started = await definition.withStartupTimeout(120_000).start();
  const container = (await getContainerRuntimeClient()).container.getById(started.getId());
  const isRunning = async () => (await container.inspect()).State.Running;

  async function kill() {
    if (await isRunning()) await container.kill();
    await container.wait();
  }

  async function restart() {
    await kill();
    await container.start();
    await untilAnswering(probe, isRunning);
  }

  const stop = () => container.remove({ force: true, v: true });
  await untilAnswering(probe, isRunning).catch(async (cause) => {
    await stop();
    throw new Error(`${image} did not start (${cause.message})`, { cause });
  });
  return { description: `${image} in Testcontainers on port ${ports.host}`, kill, restart, stop };
}

export async function startPostgresContainer() {
  const port = await freePort();
  const password = randomUUID();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  const server = await startContainer({
    image: 'postgres:17',
    ports: { container: 5432, host: port },
    environment: { POSTGRES_PASSWORD: password },
    command: ['postgres', '-c', 'max_connections=300'],
    probe: () => probePostgres(url),
  });
  return { ...server, url };
}

export async function startKafkaContainer() {
  const port = await freePort();
  const brokers = `127.0.0.1:${port}`;
  const settings = Object.entries(kafkaSettings({ bindHost: '', port, controllerPort: 9093 }));
  const variable = (name) => `KAFKA_${name.toUpperCase().replaceAll('.', '_')}`;
  const server = await startContainer({
    image: 'apache/kafka:4.4.0',
    ports: { container: port, host: port },
    environment: Object.fromEntries(settings.map(([name, value]) => [variable(name), String(value)])),
    probe: () => probeKafka(brokers),
  });
  return { ...server, brokers };
}

export async function startKurrentContainer() {
  const port = await freePort();
  const server = await startContainer({
    image: 'kurrentplatform/kurrentdb:26.1.1',
    ports: { container: 2113, host: port },
    environment: { KURRENTDB_CLUSTER_SIZE: '1', KURRENTDB_INSECURE: 'true' },
    probe: () => probeKurrent(port),
  });
  return { ...server, url: `kurrentdb://127.0.0.1:${port}?tls=false` };
}
