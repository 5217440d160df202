// Fuzzes what the OpenAPI document leaves out: pages, pictures and downloads. It damages the site's own addresses.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

const UNLISTED = [
  ...['/robots.txt', '/sitemap.xml', '/practice/', '/download/chessdrills-practice.html', '/members/Ada', '/console'],
  `/board?fen=${encodeURIComponent('3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 b - - 0 1')}`,
  '/preview.png?board=3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2&marked=d4f6&side=black',
];
const MARKUP = '"><fuzz>';
const TOKENS = [
  ..."/?&=%.#;,+_-\\'09aKkpw",
  ...['..', '//', '%00', '%0a', '%2f', '%2e%2e', '%ff', '%ed%a0%80', '%e2%99%9e', '%24%26', '__proto__', 'constructor'],
  ...['-1', '1e999', '9'.repeat(30), 'a'.repeat(3_000), '?fen=', '&fen=', MARKUP, encodeURIComponent(MARKUP)],
];

/** Unlike fetch, it sends the path as it is, and follows no redirect. */
async function send({ hostname, port }, options) {
  const sent = request({ hostname, port, ...options, signal: AbortSignal.timeout(30_000) }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, text: (await buffer(response)).toString() };
}

const pathsIn = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, link]) => link.replaceAll('&amp;', '&').replace(/^https?:\/\/[^/]+/, ''));

/** The paths by kind, so that thousands of openings do not crowd out the rest. Each page adds its preview picture. */
async function kindsOfPath(site, more) {
  const kinds = new Map();
  const add = (path) => {
    const kind = path.split(/[/?]/)[1];
    kinds.set(kind, [...(kinds.get(kind) ?? []), path]);
  };
  const listed = pathsIn((await send(site, { path: '/sitemap.xml' })).text, /<loc>(.*?)</g);
  assert(listed.length > 0, 'The sitemap lists nothing.');
  [...listed, ...listed.map((path) => `/articles${path}`), ...UNLISTED, ...more].forEach(add);
  for (const path of [...kinds.values()].flatMap((paths) => [paths[0], paths.at(-1)])) {
    pathsIn((await send(site, { path })).text, /og:image" content="(.*?)"/g).forEach(add);
  }
  return [...kinds.values()];
}

export async function fuzzPages(site, more, seconds) {
  const kinds = await kindsOfPath(site, more);
  const splice = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...TOKENS));
  const path = fc
    .tuple(fc.oneof(...kinds.map((paths) => fc.constantFrom(...paths))), fc.array(splice, { maxLength: 3 }))
    .map(([original, splices]) =>
      splices.reduce((text, [place, cut, added]) => {
        const at = 1 + (place % text.length);
        return text.slice(0, at) + added + text.slice(at + cut);
      }, original),
    );
  const header = (...usual) => fc.oneof(fc.constantFrom(...usual), fc.constantFrom(...TOKENS));
  const headers = fc.record(
    {
      accept: header('text/html', '*/*', 'image/*'),
      'accept-encoding': header('br', 'gzip', 'identity;q=0'),
      'if-none-match': header('*'),
      range: header('bytes=0-9', 'bytes=9-0', 'bytes=99999999-'),
      cookie: header('chessdrills_session=%', 'chessdrills_visitor=1'),
      // As new pictures are limited for each visitor.
      'x-forwarded-for': fc.oneof(fc.ipV4(), fc.ipV6(), fc.constantFrom(...TOKENS)),
    },
    { requiredKeys: [] },
  );
  const method = fc.constantFrom('GET', 'GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS');

  const statuses = {};
  const property = fc.asyncProperty(fc.record({ method, path, headers }), async (options) => {
    const { status, headers, text } = await send(site, options);
    statuses[status] = (statuses[status] ?? 0) + 1;
    assert(status < 500, `Status ${status}: ${text}`);
    assert(!(/html|xml/.test(headers['content-type']) && text.includes('<fuzz>')), 'The address became markup.');
  });
  await fc.assert(property, { numRuns: 1e6, interruptAfterTimeLimit: 1_000 * seconds, includeErrorInReport: true });
  console.log(`Pages, pictures and downloads of ${kinds.length} kinds. Replies by status:`, statuses);
}
