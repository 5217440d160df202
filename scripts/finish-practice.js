// Adds to Angular's build of the practice app: its two workers, the checked positions, and the whole folded into one file.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';

const OUT = 'dist/practice';
const MOST_BYTES = 8e6;

const files = () =>
  readdirSync(OUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUT, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
const named = (pattern) =>
  join(
    OUT,
    files().find((name) => pattern.test(name)),
  );

async function folded(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles[0].text;
}

// Either would end or derail a script element. In code they occur only in strings and patterns, where this is the same.
const inScript = (code) => code.replace(/<(\/script|!--)/gi, '\\x3C$1');

const fileWorker = await folded('practice/src/tasks/file.worker.ts');
writeFileSync(join(OUT, 'file-worker.js'), fileWorker);

const gzipped = (content) => gzipSync(content, { level: 9 });
const packer = await folded('practice/checked-files.ts', { format: 'esm' });
const { checkedFiles } = await import(`data:text/javascript,${encodeURIComponent(packer)}`);
const checked = await checkedFiles(readFileSync('data/games.zip'), (name) =>
  readFileSync(`data/checked/${name}`, 'utf8'),
);
/** As practice/src/packed-files.ts reads them. */
const packed = new Map([...checked].map(([name, text]) => [`checked/${name}`, gzipped(text)]));
mkdirSync(join(OUT, 'checked'), { recursive: true });
for (const [name, bytes] of packed) writeFileSync(join(OUT, `${name}.gz`), bytes);
for (const type of ['js', 'wasm']) {
  packed.set(`stockfish.${type}`, gzipped(readFileSync(named(new RegExp(`^stockfish-.*\\.${type}$`)))));
}

// The engine is copied and not bundled, so Angular does not list it. Its script opens with its credits.
const [credits] = /^\/\*!.*?\*\//s.exec(readFileSync(named(/^stockfish-.*\.js$/), 'utf8'));
const licences = [readFileSync(join(OUT, '3rdpartylicenses.txt')), credits, readFileSync(named(/Copying\.txt$/))].join(
  '\n',
);

const hash = files().reduce((sum, name) => sum.update(readFileSync(join(OUT, name))), createHash('sha256'));
const kept = files()
  .filter((name) => !/\.(txt|json)$/.test(name))
  .map((name) => (name === 'index.html' ? './' : name));
const define = { FILES: JSON.stringify(kept), VERSION: JSON.stringify(hash.digest('hex').slice(0, 16)) };
writeFileSync(join(OUT, 'service-worker.js'), await folded('practice/service-worker.js', { define }));

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="site" content="SITE_ADDRESS">
<title>Chess Drills</title>
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(join(OUT, 'favicon.svg'), 'base64')}">
<style>${await folded(named(/^styles-.*css$/), { loader: { '.woff2': 'dataurl' } })}</style>
</head>
<body>
<app-root></app-root>
<noscript>Chess Drills needs JavaScript.</noscript>
<script type="text/plain" id="file-worker">${inScript(fileWorker)}</script>
<script>${inScript(await folded(named(/^main-.*js$/)))}</script>
<script type="text/plain" id="licences">${inScript(licences)}</script>
${[...packed].map(([name, bytes]) => `<script type="text/plain" id="${name}">${bytes.toString('base64')}</script>`).join('\n')}
</body>
</html>
`;
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`The practice app has ${bytes} bytes, past its limit of ${MOST_BYTES}`);
writeFileSync(join(OUT, 'chessdrills-practice.html'), page);
console.log(`The practice app as one file: ${(bytes / 1e6).toFixed(1)} MB`);
