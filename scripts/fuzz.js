// Fuzzes the readers, and then a site of its own on loopback: its pages, and its API by the OpenAPI document.
// Usage: npm run fuzz -- [SECONDS for each reader] [EXAMPLES for each route] [readers|pages|api …]
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fuzzPages } from './fuzz-pages.js';
import { appCredentials, makeRecords } from './fuzz-records.js';
import { BUILT, firstOperator, get, withSite } from './site.js';

const TOOLS = resolve('.cache/schemathesis');
const [seconds = '20', examples = '25', ...parts] = process.argv.slice(2);
const isWanted = (part) => parts.length === 0 || parts.includes(part);
/** These would end the session that reaches the other routes. */
const SIGNS_OUT = 'DELETE /api/v1/(sessions/current|account/sessions$)';

/** Fuzzes the routes whose method and path match. `ids` has a route's `{id}`, by a pattern for its path. */
async function schemathesis({ origin, cwd }, routes, header, ids = {}) {
  const operations = Object.entries(ids).map(
    ([path, id]) => `[[operations]]\ninclude-path-regex = '${path}'\nparameters = { "path.id" = "${id}" }\n`,
  );
  writeFileSync(join(cwd, 'schemathesis.toml'), operations.join(''));
  const args = [
    ...['run', `${origin}/api/v1/openapi.json`, '--url', origin, '--header', header],
    ...['--include-name-regex', `^(?!${SIGNS_OUT})${routes}`],
    // A made-up API key would be taken in place of the session, and refused.
    ...['--generation-with-security-parameters', 'false'],
    ...['--checks', 'not_a_server_error', '--phases', 'coverage,fuzzing', '--max-examples', examples],
    ...['--request-timeout', '30', '--max-redirects', '0', '--continue-on-failure'],
  ];
  // Nothing is inherited, such as a proxy.
  const [status] = await once(spawn(`${TOOLS}/bin/schemathesis`, args, { cwd, env: {}, stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exitCode = 1;
}

async function fuzzApi(site, cookie, ids) {
  if (!existsSync(`${TOOLS}/bin/schemathesis`)) {
    execFileSync('python3', ['-m', 'venv', TOOLS]);
    execFileSync(`${TOOLS}/bin/pip`, ['install', '--quiet', 'schemathesis'], { stdio: 'inherit' });
  }
  const { key, pass } = await appCredentials(site.origin);
  // The key goes last, as wrong passwords revoke it, and its pass with it.
  await schemathesis(site, '.*/app/(?!summary|sign-ins)', `Authorization: Bearer ${pass}`);
  await schemathesis(site, '.*/app/(summary|sign-ins)', `Authorization: Bearer ${key}`);
  await schemathesis(site, '(?!DELETE|.*/app/)', `Cookie: ${cookie}`, ids);
  await schemathesis(site, 'DELETE', `Cookie: ${cookie}`, ids);
  // Now with ids that it makes up.
  await schemathesis(site, '.*[{]id[}]', `Cookie: ${cookie}`);
}

if (isWanted('readers'))
  execSync('npm test -- fuzz', { stdio: 'inherit', env: { ...process.env, FUZZ_SECONDS: seconds } });

const cwd = mkdtempSync(join(tmpdir(), 'chessdrills-fuzz-'));
const env = { SIGN_UPS_PER_HOUR: '100000', RATE_FACTOR: '1000', TRUSTED_PROXIES: '127.0.0.1' };
try {
  await withSite(BUILT, { cwd, env }, '/first-operator#', async (link) => {
    const cookie = await firstOperator(link);
    const ids = await makeRecords(link.origin, cookie);
    if (isWanted('pages')) await fuzzPages(link, [`/sets/${ids['/sets/']}`], 3 * Number(seconds));
    if (isWanted('api')) await fuzzApi({ origin: link.origin, cwd }, cookie, ids);
    // This fails if the site has crashed, or if the routes were tried without a session.
    await get(link.origin, '/admin/health', cookie);
  });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
