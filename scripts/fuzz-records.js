// Gives the fuzzed site one record of each kind, as a route that is only given made-up ids never gets past its 404.
import { readFileSync } from 'node:fs';
import { get, getOnce, post, request, reviewed } from './site.js';

const GAME = '[White "Ann"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0\n';
const LIBRARY = readFileSync('packages/chess/test/pgn/cases/illegal-move-mid-file.pgn');

/** Returns each route's `{id}`, by a pattern for its path. */
export async function makeRecords(origin, cookie) {
  const make = async (path, body = {}, maker = cookie) => (await post(origin, path, body, maker)).body;

  async function library(path) {
    const { id } = await make(path, { name: 'Games', fileBytes: LIBRARY.length });
    await request('PUT', origin, `${path}/${id}/parts/0`, LIBRARY, cookie);
    await getOnce(({ state }) => state === 'ready', origin, `${path}/${id}`, cookie);
    const unsent = await make(path, { name: 'Unsent', fileBytes: 8 });
    return { [`v1${path}/.id./parts`]: unsent.id, [`v1${path}/(?!.id./parts)`]: id };
  }

  async function answered(player) {
    const { id, squares } = await make('/questions', { drill: 'count', lists: 'both' }, player);
    const counts = Object.fromEntries(squares.map((square) => [square, { white: 1, black: 0 }]));
    await make(`/questions/${id}/answer`, { counts }, player);
    return id;
  }

  const member = await post(origin, '/accounts', { username: 'Member', password: crypto.randomUUID() });
  for (const player of [cookie, member.cookie]) await make('/membership/free', {}, player);
  await make(`/questions/${await answered(member.cookie)}/report`, { kind: 'other' }, member.cookie);
  const { reports } = await get(origin, '/admin/reports', cookie);
  const [{ game, mistake }] = (await reviewed(origin, GAME, 'Ben', cookie)).mistakes;
  const { sources } = await get(origin, '/games/sources', cookie);
  const set = await make('/sets', { title: 'Homework', parts: [{ drill: 'count', count: 3 }] });
  const { repertoire } = await make('/openings/uploads?colour=black&name=Own', Buffer.from(GAME));

  return {
    '/admin/members/|/replay/members/': member.body.account.id,
    '/admin/reports/': reports[0].id,
    '/games/cards/': mistake.card.id,
    '/games/reviews/|/openings/exits/': game.id,
    '/games/sources/': sources[0].id,
    '/openings/repertoires/': repertoire.id,
    // A set's question stays open while others are asked.
    '/questions/.id./answer': (await make(`/sets/${set.id}/questions`)).id,
    '/questions/.id./(?!answer)': await answered(cookie),
    '/replays/': (await make('/replays', { kind: 'lists' })).id,
    '/sets/': set.id,
    ...(await library('/libraries')),
    ...(await library('/admin/libraries')),
  };
}

/** The practice app's key, and the short-lived pass that it uploads with. */
export async function appCredentials(origin) {
  const password = crypto.randomUUID();
  const { key } = (await post(origin, '/app/accounts', { username: 'Offline', password })).body;
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const body = JSON.stringify({ password });
  const { pass } = await (await fetch(`${origin}/api/v1/app/sign-ins`, { method: 'POST', headers, body })).json();
  return { key, pass };
}
