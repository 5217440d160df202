import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { NO_GAME_SITES } from '../support/game-sites';
import { eventually, Process } from '../support/process';
import { packagePath } from '../support/product';
import { freePort } from '../support/servers/ports.js';

/** What an operator puts in `.env`. */
const VARIABLES = {
  SERVICE_CREDENTIAL: randomBytes(24).toString('hex'),
  POSTGRES_PASSWORD: 'unused',
  MEMBERSHIP: 'free',
  // The tests fill every core, which would starve an engine at its usual priority.
  ENGINE_NICE: '0',
  ...NO_GAME_SITES,
};

function interpolate(value) {
  return String(value).replace(/\$\{(\w+):([?-])([^}]*)\}/g, (_, name, kind, fallback) => {
    if (kind === '?' && !VARIABLES[name]) throw new Error(`docker-compose.yml needs ${name}`);
    return VARIABLES[name] ?? fallback;
  });
}

/**
 * Our six services as separate processes, from the commands and environment in docker-compose.yml.
 * Only places change: each of a replica's ports becomes a free one on loopback, and the backups' volume a folder.
 */
export class Deployment {
  replicas = [];

  static async plan(counts, { databaseUrl, brokers, backupFolder }) {
    const { services } = parse(readFileSync(packagePath('docker-compose.yml'), 'utf8'), { merge: true });
    const deployment = new Deployment();
    const ours = Object.entries(services).filter(([, { command }]) => command?.[0] === 'serve');
    for (const [service, { command, environment }] of ours) {
      const settings = Object.entries(environment).map(([name, value]) => [name, interpolate(value)]);
      for (let count = 0; count < (counts[service] ?? 1); count++) {
        const ports = new Map();
        for (const [name, port] of settings) if (name.endsWith('PORT')) ports.set(port, await freePort());
        deployment.replicas.push({ service, command, settings, ports });
      }
    }

    const servers = { postgres: databaseUrl, kafka: brokers };
    for (const replica of deployment.replicas) {
      const onLoopback = ([name, value]) => {
        if (name.endsWith('PORT')) return String(replica.ports.get(value));
        if (name.endsWith('HOST')) return '127.0.0.1';
        if (name === 'BACKUP_DIR') return backupFolder;
        if (name === 'DATABASE_URL') return servers[new URL(value).hostname];
        const [host, port] = value.split(':');
        if (name === 'KAFKA_BROKERS') return servers[host];
        if (name.endsWith('ADDRESS'))
          return `ipv4:${deployment.of(host).map(({ ports }) => `127.0.0.1:${ports.get(port)}`)}`;
        return value;
      };
      replica.environment = Object.fromEntries(replica.settings.map((setting) => [setting[0], onLoopback(setting)]));
    }
    return deployment;
  }

  get url() {
    return `http://127.0.0.1:${this.of('gateway')[0].environment.PORT}`;
  }

  of(service) {
    return this.replicas.filter((replica) => replica.service === service);
  }

  async start(replicas = this.replicas) {
    for (const replica of replicas) replica.process = new Process(replica.command, replica.environment);
    for (const replica of replicas) await replica.process.printed(/"msg":"Started"/);
    await this.ready(replicas);
  }

  async ready(replicas = this.replicas) {
    for (const replica of replicas)
      await eventually(async () => expect((await this.probe(replica, '/readyz')).status).toBe(200));
  }

  /** Returns the exit statuses. */
  end(replicas, signal) {
    return Promise.all(replicas.map((replica) => replica.process?.end(signal)));
  }

  probe(replica, path) {
    return fetch(`http://127.0.0.1:${replica.environment.METRICS_PORT}${path}`);
  }

  /** Each replica's value of a series, or NaN where it has none. */
  metric(service, series) {
    return Promise.all(
      this.of(service).map(async (replica) => {
        const lines = (await (await this.probe(replica, '/metrics')).text()).split('\n');
        return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
      }),
    );
  }

  /** What a service's running replicas have logged. */
  logs(service) {
    const lines = this.of(service).flatMap(({ process }) => process.output.split('\n').slice(0, -1));
    return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
  }
}
