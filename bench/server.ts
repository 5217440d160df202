import { createClients } from '@chessdrills/runtime';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The built server as a process of its own. The site must have no operator yet. */
export async function startServer(folder: string, settings: Record<string, string> = {}) {
  const [port, credential] = [await freePort(), randomBytes(16).toString('hex')];
  const command = ['dist/cli/chessdrills.js', 'serve', '--port', '0', '--grpc-port', '0', '--data', folder];
  const profile = process.env['BENCH_PROFILE'];
  const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  const child = spawn(process.execPath, [...flags, '--import', './dist/bench/workers/report-memory.js', ...command], {
    env: {
      INTERNAL_PORT: `${port}`,
      SERVICE_CREDENTIAL: credential,
      RATE_FACTOR: '1000',
      LICHESS_URL: 'off',
      CHESSCOM_URL: 'off',
      ...settings,
    },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exit = once(child, 'exit');
  const megabytes: number[] = [];
  child.on('message', (said: number | object) =>
    typeof said === 'number' ? megabytes.push(said / 1e6) : child.emit('reply', said),
  );
  async function ask<Reply>(question: 'collect' | 'usage'): Promise<Reply> {
    child.send(question);
    return ((await once(child, 'reply')) as [Reply])[0];
  }

  const [url = '', operatorToken = ''] = await new Promise<string[]>((resolve, reject) => {
    let output = '';
    child.stdout?.on('data', (text: Buffer) => {
      const link = /(\S+)\/first-operator#(\S+)\n/.exec((output += text.toString()));
      if (link) resolve(link.slice(1));
    });
    void exit.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });
  const clients = createClients(() => `127.0.0.1:${port}`, credential);
  return {
    url,
    operatorToken,
    clients,
    /** Its resident size, ten times a second. */
    megabytes,
    /** What a full collection leaves of its heap and buffers. */
    liveMegabytes: async () => (await ask<{ live: number }>('collect')).live / 1e6,
    /** Since it began, over all its threads. */
    async usage() {
      const { userCPUTime, systemCPUTime, maxRSS } = await ask<NodeJS.ResourceUsage>('usage');
      return { cpuMillis: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: (1024 * maxRSS) / 1e6 };
    },
    async stop() {
      clients.close();
      child.kill();
      await exit;
    },
  };
}
export type Server = Awaited<ReturnType<typeof startServer>>;
