// The built site, for the scripts that check it from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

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

/** A body of bytes is sent as a file, and any other as JSON. */
export async function request(method, origin, path, body, cookie = '') {
  const isFile = body instanceof Uint8Array;
  const headers = { cookie, ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }) };
  const response = await fetch(`${origin}/api/v1${path}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
  return { body: text && JSON.parse(text), cookie: response.headers.get('set-cookie')?.split(';')[0] };
}

export const post = (...args) => request('POST', ...args);
export const get = async (origin, path, cookie) => (await request('GET', origin, path, undefined, cookie)).body;

/** Asks again, for up to two minutes, until the reply is as wanted. */
export async function getOnce(isWanted, origin, path, cookie) {
  for (const end = Date.now() + 120_000; Date.now() < end; await setTimeout(250)) {
    const body = await get(origin, path, cookie);
    if (isWanted(body)) return body;
  }
  throw new Error(`GET ${path} did not give what was awaited.`);
}

/** Uploads a player's games, and returns their mistakes once the site has reviewed them. */
export async function reviewed(origin, pgn, player, cookie) {
  await post(origin, `/games/uploads?player=${encodeURIComponent(player)}`, Buffer.from(pgn), cookie);
  await getOnce(({ waiting }) => waiting === 0, origin, '/games/report', cookie);
  return get(origin, '/games/mistakes', cookie);
}

/** Uses the printed link, and returns the operator's cookie. */
export async function firstOperator({ origin, hash }) {
  const account = { username: 'Ada', password: crypto.randomUUID(), token: hash.slice(1) };
  return (await post(origin, '/accounts/operator', account)).cookie;
}
