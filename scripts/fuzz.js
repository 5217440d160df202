// Fuzzes the readers, and then the HTTP routes of a site of its own on loopback, by their OpenAPI document.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BUILT, firstOperator, post, withSite } from './site.js';

const TOOLS = resolve('.cache/schemathesis');
const [seconds = '20', examples = '25'] = process.argv.slice(2);
/** These would end the session that reaches the other routes. */
const SIGNS_OUT = '^DELETE /api/v1/(sessions/current|account/sessions)|/sign-out$';

execSync('npm test -- fuzz', { stdio: 'inherit', env: { ...process.env, FUZZ_SECONDS: seconds } });

if (!existsSync(`${TOOLS}/bin/schemathesis`)) {
  execFileSync('python3', ['-m', 'venv', TOOLS]);
  execFileSync(`${TOOLS}/bin/pip`, ['install', '--quiet', 'schemathesis'], { stdio: 'inherit' });
}

const cwd = mkdtempSync(join(tmpdir(), 'chessdrills-fuzz-'));
try {
  await withSite(
    BUILT,
    { cwd, env: { SIGN_UPS_PER_HOUR: '100000', RATE_FACTOR: '1000' } },
    '/first-operator#',
    async (link) => {
      const cookie = await firstOperator(link);
      await post(link.origin, '/membership/free', {}, cookie);
      const args = [
        ...['run', `${link.origin}/api/v1/openapi.json`, '--url', link.origin, '--header', `Cookie: ${cookie}`],
        ...['--checks', 'not_a_server_error', '--phases', 'coverage,fuzzing', '--max-examples', examples],
        ...[
          '--exclude-name-regex',
          SIGNS_OUT,
          '--request-timeout',
          '30',
          '--max-redirects',
          '0',
          '--continue-on-failure',
        ],
      ];
      // Nothing is inherited, such as a proxy.
      const [status] = await once(spawn(`${TOOLS}/bin/schemathesis`, args, { cwd, env: {}, stdio: 'inherit' }), 'exit');
      process.exitCode = status;
    },
  );
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
