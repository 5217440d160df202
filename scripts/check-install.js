// Installs the package as a user would, and runs it from a folder outside the checkout, never as root.
// It takes the tarball from `npm pack` or, given `git`, the checkout's last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { post, withSite } from './site.js';
import { sourceFiles } from './source-files.js';

const NOBODY = 65_534;
const scratch = mkdtempSync(join(tmpdir(), 'chessdrills-install-'));
chmodSync(scratch, 0o755);

function folder(name, mode) {
  mkdirSync(join(scratch, name));
  chmodSync(join(scratch, name), mode);
  return join(scratch, name);
}

const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function install() {
  const packed = () =>
    join(scratch, npm(['pack', '--silent', '--pack-destination', scratch]).trim().split('\n').at(-1));
  const source = process.argv[2] === 'git' ? `git+${pathToFileURL(process.cwd())}` : packed();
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
  assert.match(run(['--help']).stdout, /serve[^]*control[^]*pgn[^]*play[^]*replay/);
  assert.match(run(['play'], 'f3\ne5\ng4\nQh4\n').stdout, /checkmate/);

  await withSite([bin], options, 'running at', async ({ origin, port }) => {
    for (const path of [
      '/',
      '/practice/',
      '/practice/file-worker.js',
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
    expectOneLine(['serve', '--port', port, '--grpc-port', '0', '--data', 'second'], /in use/);
  });
  expectOneLine(['serve', '--port', '0', '--grpc-port', '0', '--data', folder('locked', 0o555)], /locked/);
}

try {
  await check(install());
  console.log(`The installed package works on Node ${process.versions.node}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
