import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { BIN } from './command';
import { NO_GAME_SITES } from './game-sites';

/** Tries until the check stops throwing. For what has no checkpoint to await, such as another process. */
export async function eventually(check, seconds = 45) {
  for (const end = Date.now() + seconds * 1000; ; await setTimeout(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** The built command as a process of its own, which sees only the settings given. */
export class Process {
  output = '';

  constructor(args, settings = {}) {
    this.child = spawn(process.execPath, [BIN, ...args], { env: { ...NO_GAME_SITES, ...settings } });
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on('data', (text) => (this.output += text));
    this.exit = once(this.child, 'close').then(([code]) => code);
  }

  async printed(pattern) {
    for (let match; ; await setTimeout(50)) {
      if ((match = pattern.exec(this.output))) return match;
      if (this.child.exitCode !== null) throw new Error(`Ended before printing ${pattern}:\n${this.output}`);
    }
  }

  async serving() {
    [, this.url] = await this.printed(/running at (\S+)\n/);
    return this;
  }

  end(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.exit;
  }
}

export const ANY_PORTS = ['--port', '0', '--grpc-port', '0'];

export function serve(settings) {
  return new Process(['serve', ...ANY_PORTS], { ENGINE_NICE: '0', ...settings }).serving();
}

/** The demo must leave a site's database alone, so it is given one that does not exist. */
export const NO_DATABASE = { DATABASE_URL: 'postgres://127.0.0.1:1/never-used' };

export function startDemo(folder) {
  return new Process(['demo', ...ANY_PORTS, '--data', folder], NO_DATABASE).serving();
}

/** Runs a command to its end, without blocking servers that this process holds. */
export async function run(args, settings) {
  const command = new Process(args, settings);
  return { status: await command.exit, output: command.output };
}
