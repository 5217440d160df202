// Servers that belong to the caller, who may kill them. Each handle has `url` or `brokers`, a `description`,
// `kill()` (SIGKILL), `restart()` (same data and ports; resolves when it answers) and `stop()` (removes its data).
import { hasDocker, startKafkaContainer, startKurrentContainer, startPostgresContainer } from './containers.js';
import { startLocalKafka } from './local-kafka.js';
import { startLocalPostgres } from './local-postgres.js';

export async function startOwnPostgres() {
  return (await hasDocker()) ? startPostgresContainer() : startLocalPostgres();
}

export async function startOwnKafka() {
  return (await hasDocker()) ? startKafkaContainer() : startLocalKafka();
}

/** Gives nothing without Docker, as no package registry carries the server. */
export async function startOwnKurrent() {
  return (await hasDocker()) ? startKurrentContainer() : undefined;
}
