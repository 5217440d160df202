import { build } from 'esbuild';
import { copyFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { packPublicProtos } from './public-protos.js';

const ENTRY_POINTS = {
  cli: {
    chessdrills: 'cli/src/chessdrills.ts',
    'games-file-worker': 'services/analysis/src/my-games/file-worker.ts',
    'import-worker': 'services/analysis/src/import/worker.ts',
    'pgn-check-worker': 'cli/src/pgn/check-worker.ts',
    'watchdog-worker': 'cli/src/watchdog/worker.ts',
  },
  test: { product: 'test/support/product-entry.ts' },
  'check-games': ['scripts/check-games/main.ts'],
  'check-starters': ['scripts/check-starters/main.ts'],
  'demo-games': ['scripts/demo-games/main.ts'],
  template: ['scripts/template/main.ts'],
  bench: ['bench/main.ts', 'bench/workers/*.ts'],
};

const target = process.argv[2];
const outdir = `dist/${target}`;
const { metafile } = await build({
  entryPoints: ENTRY_POINTS[target],
  outdir,
  bundle: true,
  // Commands load their code lazily, so that `pgn check` does not pay for the server.
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
  metafile: true,
  logLevel: 'warning',
});

if (target === 'cli') {
  // It was made by the code as it was.
  rmSync(`${outdir}/template`, { recursive: true, force: true });
  packPublicProtos(outdir);
  // The site shows these files and offers them for download.
  cpSync('examples', `${outdir}/examples`, { recursive: true });
  // The package is 200 MB, so an installed copy has these two files instead.
  const stockfish = 'node_modules/stockfish/bin/stockfish-19-lite-single';
  copyFileSync(`${stockfish}.js`, `${outdir}/stockfish.cjs`);
  copyFileSync(`${stockfish}.wasm`, `${outdir}/stockfish.wasm`);
}

for (const name of readdirSync(outdir)) {
  if (/\.js(\.map)?$/.test(name) && !(`${outdir}/${name}` in metafile.outputs)) rmSync(`${outdir}/${name}`);
}
