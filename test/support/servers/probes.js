import kafkajs from 'kafkajs';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';

const START_MILLIS = 120_000;

export async function probePostgres(url) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5_000 });
  await client.connect();
  await client.end();
}

/** Asks about a group, as a broker accepts connections well before its coordinator can serve consumers. */
export async function probeKafka(brokers) {
  const admin = new kafkajs.Kafka({
    brokers: brokers.split(','),
    connectionTimeout: 5_000,
    retry: { retries: 0 },
    logLevel: kafkajs.logLevel.NOTHING,
  }).admin({ retry: { retries: 0 } });
  try {
    await admin.connect();
    await admin.describeCluster();
    await admin.describeGroups(['probe']);
  } finally {
    await admin.disconnect();
  }
}

export async function probeKurrent(port) {
  const response = await fetch(`http://127.0.0.1:${port}/health/live`, { signal: AbortSignal.timeout(5_000) });
  if (!response.ok) throw new Error(`Its health check returned ${response.status}`);
}

/** Repeats a probe until it passes. Fails with its last error when time is up, or once the server has ended. */
export async function untilAnswering(probe, isRunning) {
  const deadline = Date.now() + START_MILLIS;
  for (;;) {
    try {
      return await probe();
    } catch (error) {
      if (Date.now() > deadline || !(await isRunning())) throw error;
    }
    await setTimeout(200);
  }
}
