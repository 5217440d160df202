// Making a database and importing the bundled games takes five times as long as a start, and twice the memory. So a
// build does it once, and a first start unpacks the result. Building the server again deletes it.
import { unzipSync, zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { syncFile, syncFolder } from '../../fsync';
import { packagePath } from '../../package-path';

/** With `/` between a name's parts, and after a folder's, as in a zip file. */
function entriesIn(folder: string): [name: string, bytes: Uint8Array][] {
  const paths = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths
    .map((path) => path.replaceAll(sep, '/'))
    .sort()
    .map((name) => {
      const path = join(folder, name);
      return fs.statSync(path).isDirectory() ? [`${name}/`, new Uint8Array()] : [name, fs.readFileSync(path)];
    });
}

/** It is named after the data that ships, so that one made from other data is not found. */
export function templateFile(dataFolder = packagePath('data')): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of entriesIn(dataFolder)) hash.update(name).update(bytes);
  return packagePath('dist', 'cli', 'template', `${hash.digest('hex').slice(0, 16)}.zip.br`);
}

/** Over the whole archive, with a window that spans PostgreSQL's three nearly equal catalogues. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };
/** Room for all of it, so that it is not copied again. */
const UNPACKED = { chunkSize: 64 * 2 ** 20 };

/** Packs a database that is closed. */
export function packTemplate(directory: string, file: string): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  const archive = zipSync(Object.fromEntries(entriesIn(directory)), { level: 0 });
  fs.writeFileSync(`${file}.new`, brotliCompressSync(archive, BROTLI));
  fs.renameSync(`${file}.new`, file);
}

/** PostgreSQL takes its files to be on the disk already, so each is synced. */
export function unpackTemplate(file: string, directory: string): void {
  const entries = Object.entries(unzipSync(brotliDecompressSync(fs.readFileSync(file), UNPACKED)));
  const folders = [directory];
  fs.mkdirSync(directory);
  for (const [name, bytes] of entries) {
    const path = join(directory, name);
    if (name.endsWith('/')) {
      fs.mkdirSync(path, { recursive: true });
      folders.push(path);
    } else {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, bytes);
    }
  }
  // Once all are written, the first sync does most of the work of the rest.
  for (const [name] of entries) if (!name.endsWith('/')) syncFile(join(directory, name));
  for (const folder of folders) syncFolder(folder);
}
