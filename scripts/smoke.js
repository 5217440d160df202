// Uses a running site as a new player would: signs up, joins, answers, and looks for their name on the list.
// Usage: node scripts/smoke.js URL COMMAND…, where COMMAND runs chessdrills. It imports no package.
// The site must give membership free. The player stays on its lists, so never point this at a live site.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { post } from './site.js';

const PAGES = ['/readyz', '/', '/practice/', '/download/chessdrills-practice.html', '/download/source.tar.gz'];
const ANSWERS_TO_BE_LISTED = 30;
const LIST_MILLIS = 120_000;

const [url, command, ...args] = process.argv.slice(2);
assert(command, 'Usage: node scripts/smoke.js URL COMMAND…');
const { origin } = new URL(url);

async function get(path) {
  const response = await fetch(origin + path);
  assert.equal(response.status, 200, `GET ${path} answered ${response.status}.`);
  return response;
}

function rightCounts({ fen, squares }) {
  const control = JSON.parse(execFileSync(command, [...args, 'control', fen, '--json'])).squares;
  const countOn = (square) => ({
    white: control[square]?.white.length ?? 0,
    black: control[square]?.black.length ?? 0,
  });
  return Object.fromEntries(squares.map((square) => [square, countOn(square)]));
}

/** Signed out, as a player's own request would fetch their events directly, and so pass with Kafka broken. */
async function isListed(username) {
  const { entries } = await (await get('/api/v1/rankings/normal')).json();
  return entries.some((entry) => entry.username === username && entry.answers === ANSWERS_TO_BE_LISTED);
}

for (const page of PAGES) assert((await (await get(page)).blob()).size > 0, `${page} is empty.`);

const username = `Smoke ${randomUUID().slice(0, 8)}`;
const { cookie } = await post(origin, '/accounts', { username, password: randomUUID() });
await post(origin, '/membership/free', {}, cookie);
for (let answered = 0; answered < ANSWERS_TO_BE_LISTED; answered++) {
  const { body: question } = await post(origin, '/questions', { drill: 'count', lists: 'both' }, cookie);
  const { body } = await post(origin, `/questions/${question.id}/answer`, { counts: rightCounts(question) }, cookie);
  assert.equal(body.error, 0, `A right answer was marked wrong in ${question.fen}.`);
}

const deadline = Date.now() + LIST_MILLIS;
while (!(await isListed(username))) {
  assert(Date.now() < deadline, `${username} did not reach the list.`);
  await setTimeout(1_000);
}
console.log(`${username} signed up, gave ${ANSWERS_TO_BE_LISTED} answers, and is on the list.`);
