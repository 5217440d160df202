// Runs the examples of docs/developers/grpc-api.md and of /developers against the built server, with clients that we did not write.
// In the page, each `sh` or `python` block is run, and must print the lines of the `text` block after it, in order.
import { transformSync } from 'esbuild';
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { checkClients } from './check-clients.js';
import { BUILT, firstOperator, post, withSite } from './site.js';

const PATH = [resolve('.cache/python/bin'), resolve('.cache/grpcurl/bin'), process.env.PATH].join(':');
const SCOPES = ['analysis', 'rankings', 'drills', 'games', 'imports', 'history', 'replay', 'events'];
const scratch = mkdtempSync(join(tmpdir(), 'chessdrills-examples-'));

const { code: compiled } = transformSync(readFileSync('web/src/app/developers/examples.ts'), { loader: 'ts' });
const { clientsFor, examplesFor } = await import(`data:text/javascript,${encodeURIComponent(compiled)}`);
// So that `npx` finds tsx, and need not download it.
symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** Nothing is inherited, such as a proxy. */
function inBash(commands, cwd, env = {}) {
  const script = `exec 2>&1; chessdrills() { '${BUILT.join(`' '`)}' "$@"; }\n${commands}`;
  const quiet = { PIP_DISABLE_PIP_VERSION_CHECK: '1', npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  return ['bash', ['-eo', 'pipefail', '-c', script], { cwd, env: { PATH, ...quiet, ...env }, timeout: 120_000 }];
}

/** What the commands print. It rejects if one fails. */
const shell = async (...what) => (await promisify(execFile)(...inBash(...what))).stdout;
const launch = (...what) => spawn(...inBash(...what));

function expectLines(output, expected) {
  let rest = output;
  for (const line of expected.split('\n').map((text) => text.trim())) {
    if (line === '…') continue;
    assert(rest.includes(line), `Expected ${line}\nin:\n${output}`);
    rest = rest.slice(rest.indexOf(line) + line.length);
  }
}

function withApi(settings, awaited, work) {
  return withSite(BUILT, { cwd: scratch, env: settings }, awaited, async (link) => {
    const { port, tls } = await (await fetch(`${link.origin}/api/v1/developers`)).json();
    return work({ site: link.origin, address: `127.0.0.1:${port}`, tls }, link);
  });
}

async function operatorKey(link) {
  return (await post(link.origin, '/keys', { name: 'Examples', scopes: SCOPES }, await firstOperator(link))).body
    .secret;
}

async function checkManual(env) {
  const cwd = folder('manual');
  cpSync('proto', join(cwd, 'proto'), { recursive: true });
  const blocks = [...readFileSync('docs/developers/grpc-api.md', 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  let functions = '';
  for (const [index, [, language, code]] of blocks.entries()) {
    if (language !== 'sh' && language !== 'python') continue;
    const output = await shell(language === 'sh' ? functions + code : `python - <<'END'\n${code}END`, cwd, env);
    // A reader's shell keeps the functions of earlier examples.
    if (language === 'sh') functions += code.match(/^\w+\(\) \{\n.*?^\}\n/gms)?.join('') ?? '';
    const [, nextLanguage, expected] = blocks[index + 1] ?? [];
    if (nextLanguage === 'text') expectLines(output, expected);
    console.log(`ok  docs/developers/grpc-api.md: ${code.split('\n')[0].slice(0, 80)}`);
  }
}

async function checkDevelopersPage(endpoint, env) {
  // A script is run by the browser test, as it has to come from another origin.
  for (const { name, api, code } of examplesFor(endpoint).filter(({ language }) => language === 'sh')) {
    if (endpoint.tls && api === 'HTTP') continue;
    const title = `${name}${endpoint.tls ? ' over TLS' : ''}`;
    const expected = api === 'HTTP' ? '"fen":' : 'The knight on f3\nThe knight on c6';
    expectLines(await shell(code, folder(title), env), expected);
    console.log(`ok  /developers: ${title}`);
  }
}

try {
  const CHESSDRILLS_KEY = await withApi({}, '/first-operator#', async (endpoint, link) => {
    const env = { CHESSDRILLS_SERVER: endpoint.address, CHESSDRILLS_KEY: await operatorKey(link) };
    await checkManual(env);
    await checkDevelopersPage(endpoint, env);
    await checkClients(endpoint, clientsFor, { folder, shell, launch });
    return env.CHESSDRILLS_KEY;
  });

  const [cert, key] = [join(scratch, 'cert.pem'), join(scratch, 'key.pem')];
  const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  await shell(`openssl req -x509 -newkey rsa:2048 -nodes -days 1 ${subject} -out cert.pem -keyout key.pem`, scratch);
  await withApi({ GRPC_TLS_CERT: cert, GRPC_TLS_KEY: key }, 'running at', async (endpoint) => {
    assert(endpoint.tls, 'The site does not say that it has TLS');
    const address = endpoint.address.replace('127.0.0.1', 'localhost');
    const env = { CHESSDRILLS_KEY, SSL_CERT_FILE: cert, GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: cert };
    await checkDevelopersPage({ ...endpoint, address }, env);
    const { run } = clientsFor({ ...endpoint, address }).find(({ file }) => file === 'drill.py');
    expectLines(await shell(`echo q | ${run}`, join(scratch, 'the Python client'), env), 'Question 1\nYour rating:');
    console.log('ok  /developers: the Python client over TLS');
    const verify = (flags) => shell(`chessdrills replay verify --server ${flags}`, scratch, { CHESSDRILLS_KEY });
    expectLines(await verify(`${address} --ca cert.pem`), 'Differences: 0.');
    await assert.rejects(verify(address), { stdout: /No answer/ }, 'Plaintext must be refused');
    await assert.rejects(verify(`https://${address}`), { stdout: /self.signed/ }, 'An unknown signer must be refused');
    console.log('ok  chessdrills replay over TLS');
  });
} finally {
  rmSync(scratch, { recursive: true });
}
