import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { firstOperator } from '../support/operator';
import { Player } from '../support/player';
import { Allowances, createHttpServer, packagePath, Refusal } from '../support/product';
import { LONG_TEST, useSite } from '../support/site';

const SITE = 'https://drills.example.org';
const HOSTILE = `"><script>x()</script> $& $\` CSP_NONCE`;
const site = useSite();

/** These tests do not build the app, so they have a gateway of their own, which serves its source's index.html. */
let root, gateway;
async function newGateway(clients = site.clients) {
  const { context } = site.server.host;
  const own = { ...context, clients };
  return (await createHttpServer(own, new Allowances(1), root)).decorate('siteUrl', () => SITE);
}
beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'pages-'));
  copyFileSync(packagePath('web/src/index.html'), join(root, 'index.html'));
  copyFileSync(packagePath('web/public/preview-art.png'), join(root, 'preview-art.png'));
  gateway = await newGateway();
});
afterAll(() => rmSync(root, { recursive: true }));

async function get(url, { from = gateway, accept = 'text/html', remoteAddress = '127.0.0.1' } = {}) {
  const reply = await from.inject({ url, remoteAddress, headers: { accept, host: 'elsewhere.example' } });
  const { statusCode: status, headers, body, rawPayload: bytes } = reply;
  const find = (pattern) => new RegExp(pattern, 's').exec(body)?.[1].replaceAll('&amp;', '&');
  return {
    ...{ status, headers, body, bytes, robots: headers['x-robots-tag'] },
    title: find('<title>(.*?)</title>'),
    description: find('name="description" content="(.*?)"'),
    canonical: find('rel="canonical" href="(.*?)"'),
    image: find('property="og:image" content="(.*?)"')?.replace(SITE, ''),
  };
}
const sitemap = async () =>
  [...(await get('/sitemap.xml')).body.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url.replace(SITE, ''));

test(
  'links from the front page reach every page of the sitemap, each with a title and description of its own',
  async () => {
    const [listed, found] = [await sitemap(), new Set(['/'])];
    const [titles, descriptions] = [new Set(), new Set()];
    for (const path of found) {
      const { status, robots, canonical, title, description, body } = await get(path);
      expect([path, status]).toEqual([path, 200]);
      if (canonical !== SITE + path) continue;
      expect([path, robots, body.match(/<h1/g).length]).toEqual([path, undefined, 1]);
      titles.add(title);
      descriptions.add(description);
      for (const [, link] of body.matchAll(/<a\s[^>]*href="(\/(?!download|practice)[^"?]*)/g)) found.add(link);
    }
    expect(new Set(listed.filter((path) => path.startsWith('/openings/named/'))).size).toBe(2_872);
    // The app alone links to the other rankings and references, and the practice app has no page of this kind.
    const unreached = listed.filter((path) => !found.has(path));
    expect(unreached.filter((path) => !/^\/(rankings|developers|practice)\//.test(path))).toEqual([]);
    expect([titles.size, descriptions.size]).toEqual(Array(2).fill(listed.length - unreached.length));
  },
  LONG_TEST,
);

test.each([
  ['/', 'See every attacker. And every defender.'],
  ['/lessons/pin', 'e5: White 1, Black 0.'],
  ['/lessons/safe/1', 'It is not safe.'],
  ['/lessons/mistake', 'The game went Nf6.'],
  ['/drills/hanging-pieces', 'Tick every piece that hangs'],
  ['/openings/named/sicilian-defense-najdorf-variation', 'ECO B90. Played in 3,748 master games.'],
  ['/openings/named/grunfeld-defense', 'After 3…\u00a0d5. White to move.'],
])('%s has its words and a board', async (path, words) => {
  const { body } = await get(path);
  expect(body).toContain(words);
  expect(body).toMatch(/role="img" aria-label="White: king/);
});

test('the app is given the same article as the page has', async () => {
  const { title, html } = JSON.parse((await get('/articles/openings/named/ruy-lopez')).body);
  expect(title).toBe('Ruy Lopez');
  expect((await get('/openings/named/ruy-lopez')).body).toContain(`<main>${html}</main>`);
  for (const path of ['/articles/openings/named/none', '/articles/lessons']) {
    expect((await get(path, { accept: 'application/json' })).status).toBe(404);
  }
});

test.each([
  ['/lessons/pin/?level=3', '/lessons/pin'],
  ['/rankings', '/rankings/normal'],
  ['/board?fen=4k3/8/8/8/8/8/8/4K3', '/board'],
])('the canonical link of %s is %s, at the public address', async (url, path) => {
  expect((await get(url)).canonical).toBe(SITE + path);
});

test.each(['/home', '/drill/hanging', '/sets/new', '/console/members/1/record', '/reset-password', '/api/v1/plans'])(
  '%s is not for search engines',
  async (path) => {
    expect(await get(path)).toMatchObject({ status: 200, robots: 'noindex, nofollow', canonical: undefined });
  },
);

test.each([
  ...['/nowhere', '/nowhere.php', '/nowhere.html', '/home/x', '/console/nowhere', '/lessons/forks', '/lessons/safe/4'],
  ...[
    '/drills/constructor',
    '/openings/named/none',
    '/members/No.Body',
    '/members/%3Cscript%3E%00',
    '/policies/refunds',
  ],
])('%s is a 404 with a way back', async (path) => {
  const page = await get(path);
  expect(page).toMatchObject({ status: 404, robots: 'noindex, nofollow', canonical: undefined });
  expect(page.body).toContain('<h1>Off the board</h1>');
  expect(page.body).not.toContain('<script');
});

test('a policy is listed once it is published', async () => {
  expect(await sitemap()).not.toContain('/policies/terms');
  await (await firstOperator(site)).ok('PUT', '/admin/policies/terms', { text: 'Be kind.', reason: 'Launch' });
  expect(await sitemap()).toContain('/policies/terms');
  expect((await get('/policies/terms')).status).toBe(200);
});

test('the daily challenge’s page has the day, the drills and the first position, but not its squares', async () => {
  const { fen } = await new Player(site).ok('POST', '/sets/daily/questions', {});
  const { body, image } = await get('/daily');
  expect(body).toContain(new Date(site.now).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }));
  expect(image).toBe(`/preview.png?board=${fen.split(' ')[0]}`);
  expect(body).toContain('<figure>');
  expect(body).not.toContain('<rect');
  expect(body).toContain('5 questions');
  expect(body).toContain('href="/drills/count-the-square"');
});

test('a set’s link shows its title as text, and neither its maker nor its positions', async () => {
  const coach = await new Player(site).signUp();
  const { id } = await coach.ok('POST', '/sets', { title: HOSTILE, parts: [{ drill: 'count', count: 1 }] });
  const { fen } = await coach.ok('POST', `/sets/${id}/questions`, {});
  expect(await new Player(site).ok('GET', `/sets/${id}`)).not.toHaveProperty('firstFen');
  const page = await get(`/sets/${id}`);
  expect(page).toMatchObject({
    title: '&quot;&gt;&lt;script&gt;x()&lt;/script&gt; $& $` CSP_NONCE · Chess Drills',
    description: 'A chess set of 1 question: Count the square',
    image: (await get('/about')).image,
    robots: 'noindex, nofollow',
  });
  for (const secret of ['<script', coach.username, coach.id, fen.split(' ')[0]])
    expect(page.body).not.toContain(secret);
  await coach.ok('DELETE', `/sets/${id}`);
  for (const gone of [id, 'none', '%00']) expect((await get(`/sets/${gone}`)).status).toBe(404);
});

test('while a service is down, its pages still load the app', async () => {
  const getSet = () => Promise.reject(new Refusal('UNAVAILABLE', 'UNAVAILABLE', 'Down.'));
  const from = await newGateway({ sets: { getSet } });
  expect(await get('/daily', { from })).toMatchObject({ status: 200, canonical: `${SITE}/daily` });
  expect((await get('/sets/any', { from })).status).toBe(200);
});

describe('a preview', () => {
  const FEN = '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1';

  /** The colour in the middle of a square, by its column and row on the screen. */
  function colourAt(png, column, row) {
    const rows = inflateSync(png.subarray(41, -16));
    const at = (35 + row * 70 + 48) * (1 + 3 * 1200) + 1 + 3 * (320 + column * 70 + 35);
    return rows.toString('hex', at, at + 3);
  }

  test('of a link to the board is a PNG of that position, from that side', async () => {
    const link = `/board?fen=${encodeURIComponent(FEN)}`;
    const [white, black] = [await get((await get(link)).image), await get((await get(`${link}&side=black`)).image)];
    expect(white.headers).toMatchObject({
      'content-type': 'image/png',
      'cross-origin-resource-policy': 'cross-origin',
    });
    expect([white.bytes.readUInt32BE(16), white.bytes.readUInt32BE(20)]).toEqual([1200, 630]);
    // The queen's corner is not the bare dark square that is opposite.
    const dark = '7fa3a3';
    const corners = ({ bytes }) => [colourAt(bytes, 0, 7) === dark, colourAt(bytes, 7, 0) === dark];
    expect([corners(white), corners(black)]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test('of an opening shows its last position and move', async () => {
    const board = 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R';
    expect((await get('/openings/named/ruy-lopez')).image).toBe(`/preview.png?board=${board}&marked=b5f1`);
  });

  test.each([HOSTILE, `${FEN}${HOSTILE}`, `4k3/8/8/8/8/8/8/4K3 w - - id ${HOSTILE};`])(
    'never repeats %s',
    async (fen) => {
      const { status, body } = await get(`/board?fen=${encodeURIComponent(fen)}&side=${encodeURIComponent(HOSTILE)}`);
      expect(status).toBe(200);
      expect(body).not.toMatch(/script&gt;|<script/);
    },
  );

  test.each(['', 'board=9/8', 'board=8/8/8/8/8/8/8/8&marked=z9'])('refuses “%s”', async (query) => {
    expect((await get(`/preview.png?${query}`)).status).toBe(400);
  });

  test('is drawn for one address sixty times a minute, and after that comes only from the cache', async () => {
    const squares = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
    const statusOf = async (square, remoteAddress = '192.0.2.1') =>
      (await get(`/preview.png?board=8/8/8/8/8/8/8/8&marked=${square}`, { remoteAddress })).status;
    const statuses = await Promise.all(squares.slice(0, 61).map((square) => statusOf(square)));
    expect(statuses.filter((status) => status !== 200)).toEqual([429]);
    expect([await statusOf('a1'), await statusOf('h8'), await statusOf('h8', '192.0.2.2')]).toEqual([200, 429, 200]);
  });
});
