import { randomBytes } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kafkaJars } from './kafka-jars.js';
import { kafkaSettings } from './kafka-settings.js';
import { run, startLocalServer } from './local-server.js';
import { freePort } from './ports.js';
import { probeKafka } from './probes.js';

// A quick start and a small footprint matter more here than peak speed.
const JVM_OPTIONS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

export async function startLocalKafka() {
  const jars = await kafkaJars();
  const [, version] = readdirSync(jars)
    .join()
    .match(/kafka-server-([\d.]+)\.jar/);
  const port = await freePort();
  const brokers = `127.0.0.1:${port}`;
  const settings = kafkaSettings({ bindHost: '127.0.0.1', port, controllerPort: await freePort() });

  async function prepare(folder) {
    const lines = Object.entries({ ...settings, 'log.dirs': 'data' }).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(folder, 'server.properties'), lines.join(''));
    const java = [...JVM_OPTIONS, `-Djava.io.tmpdir=${folder}`, '-cp', join(jars, '*')];
    const format = ['format', `--cluster-id=${randomBytes(16).toString('base64url')}`, '--config=server.properties'];
    await run('java', [...java, 'kafka.tools.StorageTool', ...format], { cwd: folder });
    return { command: 'java', args: [...java, 'kafka.Kafka', 'server.properties'], stopSignal: 'SIGKILL' };
  }

  const server = await startLocalServer('Kafka', prepare, () => probeKafka(brokers));
  return { ...server, brokers, description: `a local Apache Kafka ${version} on port ${port}` };
}
