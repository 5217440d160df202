// Writes the archive that the site serves as /download/source.tar.gz, as the GPL asks of whoever hands out the apps.
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { create } from 'tar';
import { sourceFiles } from './source-files.js';

const OUT = 'dist/source';
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const { files, changed } = sourceFiles();

mkdirSync(OUT, { recursive: true });
// A running site may be sending the old archive. `portable` leaves out the names of this machine's users.
const partial = `${OUT}/${process.pid}.partial`;
await create({ file: partial, gzip: true, portable: true, prefix: `${name}-${version}` }, files);
renameSync(partial, `${OUT}/source.tar.gz`);

for (const file of changed) {
  console.warn(
    `The public source leaves out ${file}, which was edited. If it holds no secret, run: node scripts/source-files.js`,
  );
}
