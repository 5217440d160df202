// Installs the package as a user would, and runs it from a folder outside the checkout, never as root.
// Usage: node scripts/check-install.js [tarball|git|source]. It installs the tarball from `npm pack`, the checkout's last
// commit by its git URL, or a tarball built from the source download. The last two take minutes, as they build afresh.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { post, reviewed, withSite } from './site.js';
import { sourceFiles } from './source-files.js';

const NOBODY = 65_534;
const MOST_TARBALL_BYTES = 20_000_000;
const ENGINE = `stockfish-${JSON.parse(readFileSync('node_modules/stockfish/package.json', 'utf8')).version}/stockfish-19-lite-single.wasm`;
const GAME = '[White "Ann"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0\n';
const BLUNDER = { ply: 4, move: 'Qh4', severity: 'blunder' };
const essentials = ({ ply, move, severity }) => ({ ply, move, severity });

const scratch = mkdtempSync(join(tmpdir(), 'chessdrills-install-'));
chmodSync(scratch, 0o755);

function folder(name, mode) {
  mkdirSync(join(scratch, name));
  chmodSync(join(scratch, name), mode);
  return join(scratch, name);
}

const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function pack(checkout) {
  const name = npm(['pack', '--silent', '--pack-destination', scratch], checkout).trim().split('\n').at(-1);
  const { size } = statSync(join(scratch, name));
  console.log(`The tarball is ${(size / 1e6).toFixed(1)} MB.`);
  assert(size < MOST_TARBALL_BYTES, 'The tarball is too large.');
  return join(scratch, name);
}

const SOURCES = {
  tarball: () => pack('.'),
  git: () => `git+${pathToFileURL(process.cwd())}`,
  source() {
    execFileSync(process.execPath, ['scripts/set-up.js', 'source'], { stdio: 'inherit' });
    const unpacked = folder('source', 0o755);
    execFileSync('tar', ['-xzf', 'dist/source/source.tar.gz', '--strip-components=1', '-C', unpacked]);
    return pack(unpacked);
  },
};

function install(source) {
  const prefix = folder('prefix', 0o755);
  npm(['install', '--global', '--install-links', '--no-audit', '--no-fund', '--prefix', prefix, source], scratch);
  return join(prefix, 'bin', 'chessdrills');
}

async function check(bin) {
  const home = folder('home', 0o777);
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const options = { ...user, cwd: home, env: { HOME: home, PATH: dirname(process.execPath) }, encoding: 'utf8' };
  const run = (args, input) => spawnSync(bin, args, { ...options, input, timeout: 120_000 });
  function expectOneLine(args, pattern) {
    const { status, stderr } = run(args);
    assert.equal(status, 1, stderr);
    assert.match(stderr, /^chessdrills: .*\n$/);
    assert.match(stderr, pattern);
    console.log(stderr.trim());
  }

  assert.equal(run(['--version']).stdout.trim(), JSON.parse(readFileSync('package.json', 'utf8')).version);
  for (const file of ['Caddyfile', 'chessdrills.env', 'chessdrills.service', 'chessdrillsctl']) {
    assert(existsSync(join(realpathSync(bin), '../../../deploy/one-server', file)), `The package lacks ${file}.`);
  }
  assert(existsSync(join(realpathSync(bin), '../template')), 'The package lacks the database template.');
  assert.match(run(['--help']).stdout, /serve[^]*control[^]*pgn[^]*play[^]*replay/);
  assert.match(run(['play'], 'f3\ne5\ng4\nQh4\n').stdout, /checkmate/);
  assert.deepEqual(JSON.parse(run(['review', '-', '--json'], GAME).stdout).mistakes.map(essentials), [BLUNDER]);

  await withSite([bin], options, 'running at', async ({ origin, port }) => {
    for (const path of [
      '/',
      '/practice/',
      '/practice/file-worker.js',
      ...['', '/practice'].map((app) => `${app}/${ENGINE}`),
      '/download/chessdrills-practice.html',
      '/api/v1/developers/protos.zip',
    ]) {
      assert.equal((await fetch(origin + path)).status, 200, path);
    }
    const source = Buffer.from(await (await fetch(`${origin}/download/source.tar.gz`)).arrayBuffer());
    const listed = execFileSync('tar', ['-tz'], { input: source, encoding: 'utf8' }).replaceAll(/^[^/]+\//gm, '');
    assert.deepEqual(listed.trim().split('\n').sort(), sourceFiles().files);
    const { cookie } = await post(origin, '/accounts', { username: 'Installer', password: crypto.randomUUID() });
    const ask = async (exercise) => assert((await post(origin, '/questions', exercise, cookie)).body.fen);
    // The last three would have to wait without data/checked, and a given position needs the engine.
    for (const drill of ['count', 'opening', 'hanging', 'safe', 'threat']) await ask({ drill });
    await ask({ drill: 'hanging', fen: '3r4/pp3kpp/5pn1/8/3B4/8/PP1R1PPP/5K2 w - - 0 1' });
    const { mistakes } = await reviewed(origin, GAME, 'Ben', cookie);
    assert.deepEqual(
      mistakes.map(({ mistake }) => essentials(mistake)),
      [BLUNDER],
    );
    expectOneLine(['serve', '--port', port, '--grpc-port', '0', '--data', 'second'], /in use/);
  });
  expectOneLine(['serve', '--port', '0', '--grpc-port', '0', '--data', folder('locked', 0o555)], /locked/);
}

try {
  const [kind = 'tarball'] = process.argv.slice(2);
  assert(Object.hasOwn(SOURCES, kind), 'Usage: node scripts/check-install.js [tarball|git|source]');
  await check(install(SOURCES[kind]()));
  console.log(`Installed from ${kind}, the package works on Node ${process.versions.node}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
