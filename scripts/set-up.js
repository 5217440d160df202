// Installs the packages and builds the named targets, skipping whatever is current.
// It runs before anything is installed, so it imports no package.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourceFiles } from './source-files.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const PACKAGES = readdirSync('packages').map((name) => `packages/${name}`);
const allBut = (other) => [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  ...PACKAGES.filter((path) => path !== other),
];
const APP = [...allBut('packages/runtime'), 'angular.json', 'web/tsconfig.app.json'];
const SERVER = [...allBut('packages/ui'), 'cli', 'services', 'scripts/bundle.js'];
const STEPS = {
  packages: {
    doing: 'Installing packages',
    inputs: ['package-lock.json'],
    output: 'node_modules',
    // A plain `npm ci` leaves no stamp, but npm's own record shows that it is up to date.
    isDone: () => modified('node_modules/.package-lock.json') >= modified('package-lock.json'),
    command: 'npm ci --include=dev --no-audit --no-fund',
  },
  cli: {
    doing: 'Building the server',
    inputs: [...SERVER, 'examples', 'proto', 'buf.yaml', 'scripts/public-protos.js'],
    output: 'dist/cli',
    command: 'node scripts/bundle.js cli',
  },
  template: {
    doing: 'Preparing the database for a first start',
    inputs: [...SERVER, 'data', 'scripts/template'],
    output: 'dist/cli/template',
    command: 'node scripts/bundle.js template && node dist/template/main.js',
  },
  web: {
    doing: 'Building the web app',
    inputs: [...APP, 'web', 'console'],
    output: 'dist/web',
    command: 'npx ng build web',
  },
  practice: {
    doing: 'Building the practice app',
    inputs: [...APP, 'practice', 'data', 'scripts/finish-practice.js'],
    output: 'dist/practice',
    command: 'npx ng build practice && node scripts/finish-practice.js',
  },
  bench: {
    doing: 'Building the benchmarks',
    inputs: [...allBut('packages/ui'), 'bench', 'scripts/bundle.js'],
    output: 'dist/bench',
    command: 'node scripts/bundle.js bench',
  },
  'check-games': {
    doing: 'Building the script that checks the games',
    inputs: [...allBut('packages/ui'), 'scripts/check-games', 'scripts/bundle.js'],
    output: 'dist/check-games',
    command: 'node scripts/bundle.js check-games',
  },
  'check-starters': {
    doing: 'Building the script that checks the starter sets',
    inputs: [...allBut('packages/ui'), 'scripts/check-starters', 'scripts/bundle.js'],
    output: 'dist/check-starters',
    command: 'node scripts/bundle.js check-starters',
  },
  test: {
    doing: 'Building the server for the tests',
    // The tests' data folders last as long as this build, so the games count too.
    inputs: [...SERVER, 'data', 'test/support/product-entry.ts', 'test/support/small-library.ts'],
    output: 'dist/test',
    command: 'node scripts/bundle.js test',
  },
  source: {
    doing: 'Packing the source',
    inputs: sourceFiles().files,
    output: 'dist/source',
    command: 'node scripts/pack-source.js',
  },
};

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== 'test' && !name.endsWith('.test.ts'))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const targets = process.argv.slice(2);
// The source is packed with every build, so that it is never older than what the site runs.
if (targets.length > 0) targets.push('source');
for (const name of ['packages', ...targets]) {
  const { doing, inputs, output, isDone, command } = STEPS[name];
  const stamp = join(output, '.fingerprint');
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
  if (!isDone?.()) {
    console.log(`${doing}…`);
    try {
      execSync(command, { stdio: 'inherit' });
    } catch {
      console.error(`${doing} failed.`);
      process.exit(1);
    }
  }
  writeFileSync(stamp, current);
}
