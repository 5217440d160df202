// The public API is proto/chessdrills/api, with whatever that imports.
// Run by itself, this accepts today's API as the baseline that `buf breaking` holds it to.
import { fromBinary } from '@bufbuild/protobuf';
import { FileDescriptorSetSchema } from '@bufbuild/protobuf/wkt';
import { zipSync } from 'fflate';
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const API = 'proto/chessdrills/api';
const STANDARD = 'packages/contracts/standard';
const BASELINE = 'proto/baseline.binpb';

function build(paths, flags) {
  const chosen = paths.map((path) => `--path ${path}`).join(' ');
  return execSync(`npx buf build ${chosen} ${flags} --output -`, { maxBuffer: Infinity });
}

function ownFilesIn(descriptors) {
  const { file: files } = fromBinary(FileDescriptorSetSchema, descriptors);
  return files.map(({ name }) => name).filter((name) => name.startsWith('chessdrills/'));
}

/** Writes what reflection serves, and the archive that /developers offers. */
export function packPublicProtos(folder) {
  const descriptors = build([API, `${STANDARD}/google`, `${STANDARD}/grpc`], '--as-file-descriptor-set');
  writeFileSync(`${folder}/api.binpb`, descriptors);
  const sources = ownFilesIn(descriptors).map((name) => [`proto/${name}`, readFileSync(`proto/${name}`)]);
  writeFileSync(`${folder}/protos.zip`, zipSync(Object.fromEntries(sources)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // Named one by one, so that the shared files count as the API's own and not as its imports.
  const paths = ownFilesIn(build([API], '--as-file-descriptor-set')).map((name) => `proto/${name}`);
  writeFileSync(BASELINE, build(paths, '--exclude-source-info'));
}
