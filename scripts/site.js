// The built site, for the scripts that check it from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const BUILT = [process.execPath, resolve('dist/cli/chessdrills.js')];

/** Serves on loopback for as long as the work lasts. The work begins when the awaited line is printed, and gets its link. */
export async function withSite([command, ...args], options, awaited, work) {
  const flags = ['serve', '--port', '0', '--grpc-port', '0'];
  const env = { ...options.env, LICHESS_URL: 'off', CHESSCOM_URL: 'off' };
  const server = spawn(command, [...args, ...flags], { ...options, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exit = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      if (line.includes(awaited)) return await work(new URL(line.split(' ').at(-1)));
    }
    throw new Error('The site did not start.');
  } finally {
    server.kill();
    await exit;
  }
}

export async function post(origin, path, body, cookie = '') {
  const headers = { 'content-type': 'application/json', cookie };
  const response = await fetch(`${origin}/api/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
  return { body: await response.json(), cookie: response.headers.get('set-cookie')?.split(';')[0] };
}

/** Uses the printed link, and returns the operator's cookie. */
export async function firstOperator({ origin, hash }) {
  const account = { username: 'Ada', password: crypto.randomUUID(), token: hash.slice(1) };
  return (await post(origin, '/accounts/operator', account)).cookie;
}
