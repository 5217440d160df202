// Plays the drill clients of examples/ through pipes, by the commands that /developers gives.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import http2 from 'node:http2';
import { BUILT, post } from './site.js';

const SITTING_LENGTH = 10;

/**
 * Gives `reply` all the output so far, whenever there is more. It returns a line to type, or null to end the input.
 */
async function converse(child, reply = () => null) {
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    const line = reply((output += text));
    if (line === null) child.stdin.end();
    else if (line) child.stdin.write(`${line}\n`);
  });
  const [status] = await once(child, 'close');
  return { status, output };
}

/** The pieces that count on each square that has any. */
function controlOf(fen) {
  return JSON.parse(execFileSync(BUILT[0], [BUILT[1], 'control', fen, '--json'])).squares;
}

async function newPlayer(site, username) {
  const { body, cookie } = await post(site, '/accounts', { username, password: crypto.randomUUID() });
  const keyFor = async (...scopes) => (await post(site, '/keys', { name: 'Client', scopes }, cookie)).body.secret;
  const get = async (path) => (await fetch(`${site}/api/v1${path}`, { headers: { cookie } })).json();
  return { id: body.account.id, keyFor, get };
}

/** The position that a board of text shows, as FEN has it, and its marked squares. */
function readBoard(text) {
  const ranks = [...text.matchAll(/^[1-8] ((?:[ [].[ \]]){8})$/gm)].map(([, cells]) => cells.match(/.../g));
  const rows = ranks.map((cells) => cells.map((cell) => cell[1]).join(''));
  return {
    placement: rows.join('/').replace(/\.+/g, ({ length }) => length),
    marked: ranks.flatMap((cells, row) =>
      cells.flatMap((cell, file) => (cell[0] === '[' ? 'abcdefgh'[file] + (8 - row) : [])),
    ),
  };
}

/** Two typos, a right answer, one that is off by three, and then the input ends in the middle of a question. */
async function checkPlay(start, player, key) {
  const typos = ['two one', '17 0'];
  const solutions = new Map();
  const { status, output } = await converse(start(key), (text) => {
    const [, square] = /([a-h][1-8])> $/.exec(text) ?? [];
    if (!square) return undefined;
    const fens = [...text.matchAll(/FEN: (.+)/g)].map(([, fen]) => fen);
    if (fens.length === 3) return /> [a-h][1-8]> $/.test(text) ? null : '0 0';
    if (typos.length > 0) return typos.pop();
    if (!solutions.has(fens.length)) solutions.set(fens.length, controlOf(fens.at(-1)));
    const { white = [], black = [] } = solutions.get(fens.length)[square] ?? {};
    return `${white.length + fens.length - 1} ${black.length}`;
  });
  assert.equal(status, 0, output);
  const [, first, second, third] = output.split(/^Question \d$/m);
  assert.equal(first.match(/Type two numbers/g).length, 2, output);
  assert.match(first, /> Right\.\n/);
  assert.match(second, /> Off by 3\.\n/);
  assert.match(first + second, /^ {2}The \w+ on [a-h][1-8] /m);
  assert.match(third, /^1 of 2 right\.$/m);
  for (const question of [first, second]) {
    const { placement, marked } = readBoard(question);
    assert(question.includes(`FEN: ${placement} `), question);
    assert.deepEqual(marked.sort(), question.match(/^[a-h][1-8](?=: White)/gm).sort());
  }

  const { rating, answers } = await countRating(player);
  assert.equal(answers, 2);
  assert.match(third, new RegExp(`^Your rating: ${rating} \\(provisional\\)$`, 'm'));
  const { entries } = await player.get(`/replay/members/${player.id}/history`);
  assert.deepEqual(
    entries.map(({ answer }) => answer.error),
    [3, 0],
  );
}

async function countRating(player) {
  return (await player.get('/ratings')).ratings.find(({ drill }) => drill === 'count');
}

/** All the input is there before the first question, and there is more than a sitting takes. */
async function checkWholeSitting(start, player, key) {
  const before = await countRating(player);
  const child = start(key);
  child.stdin.end('16 16\n'.repeat(3 * (SITTING_LENGTH + 1)));
  const { status, output } = await converse(child, () => undefined);
  assert.equal(status, 0, output);
  assert.match(output, new RegExp(`^0 of ${SITTING_LENGTH} right\\.$`, 'm'));
  assert((await countRating(player)).rating < before.rating, 'The misses must lower the rating');
}

async function checkRefusal(start, player) {
  const { status, output } = await converse(start(await player.keyFor('rankings')));
  assert.equal(status, 1, output);
  assert.match(output, /\nSCOPE_MISSING: [^\n]+\n$/);
}

/** A site's limit lasts a minute. So a stand-in asks for a second's wait, and then ends the client with a refusal. */
async function checkRetry(startAt, file) {
  const times = [];
  const isGrpc = file.endsWith('.py');
  const server = (isGrpc ? http2 : http).createServer((_request, response) => {
    const isFirst = times.push(performance.now()) === 1;
    const [status, code, reason] = isFirst ? [429, 8, 'RATE_LIMITED'] : [403, 7, 'SUSPENDED'];
    const wait = isFirst ? { 'retry-after': 1 } : {};
    if (isGrpc) {
      const trailers = { ...wait, 'grpc-status': code, 'grpc-message': 'No.', 'chessdrills-reason': reason };
      response.stream.respond({ 'content-type': 'application/grpc', ...trailers }, { endStream: true });
    } else {
      response.writeHead(status, { ...wait, 'content-type': 'application/problem+json' });
      response.end(JSON.stringify({ reason, detail: 'No.' }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { output } = await converse(startAt(`127.0.0.1:${server.address().port}`));
  server.close();
  assert.match(output, /Waiting 1 s\.\nSUSPENDED: No\./);
  assert(times[1] - times[0] > 950, 'It must wait before it calls again');
}

/** `clientsAt` gives the clients for an endpoint. `tools` run commands in a client's folder. */
export async function checkClients(endpoint, clientsAt, { folder, shell, launch }) {
  const { site } = endpoint;
  for (const [index, { name, file, setUp, run }] of clientsAt(endpoint).entries()) {
    const title = `the ${name} client`;
    const cwd = folder(title);
    await shell(setUp, cwd);
    assert.equal(readFileSync(`${cwd}/${file}`, 'utf8'), readFileSync(`examples/${file}`, 'utf8'));
    const start = (key, command = run) => launch(command, cwd, { CHESSDRILLS_KEY: key });

    const player = await newPlayer(site, name);
    const key = await player.keyFor('drills');
    await checkPlay(start, player, key);
    await checkWholeSitting(start, player, key);
    await checkRefusal(start, player);
    await checkRetry((address) => start(key, clientsAt({ site: `http://${address}`, address })[index].run), file);
    console.log(`ok  /developers: ${title}`);
  }
}
