// Which files are the project's source. The site hands them to anyone, and a checkout may also hold a data folder, a
// backup or a key under any name. So a file is left out unless it is of a kind named here. Git may not be at hand.
// Run by itself, this accepts the settings files, as they are now, as fit to publish.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDERS =
  '.ci .github bench cli console data deploy docs examples packages practice proto scripts services test web'.split(
    ' ',
  );
const CHECKSUMS = 'deploy/settings.sha256';

const SOURCE = [
  /^((README|CHANGELOG|CONTRIBUTING|SECURITY)\.md|LICENSE|package(-lock)?\.json|angular\.json|buf(\.gen)?\.yaml|[\w.]+\.config\.[jt]s)$/,
  /^\.(dependency-cruiser\.cjs|dockerignore|gitattributes|gitignore|prettierignore|prettierrc\.json)$/,
  /^(?!data\/).+\/.+\.(ts|js|css|html|proto)$/,
  /^examples\/[\w-]+\.(py|mjs)$/,
  /(^|\/)tsconfig[\w.]*\.json$/,
  /^packages\/\w+\/package\.json$/,
  /^services\/\w+\/migrations\/([^/]+\.sql|meta\/[^/]+\.json)$/,
  /^(web|practice|packages\/ui)\/public\//,
  /^\.github\/workflows\/ci\.yml$/,
  /^docs\/.+\.(md|png|svg)$/,
  /^packages\/\w+\/test\/.+\.(pgn|epd|zst|tsv|jsonl)$/,
  /^data\/starters\/([\w-]+\.pgn|checked\.tsv)$/,
  /^test\/site\/frozen\/[^/]+$/,
  /^(\.ci\/run|data\/(games\.zip|demo-games\.pgn|openings\.tsv|checked\/\w+\.jsonl)|deploy\/(check|settings\.sha256))$/,
  /^deploy\/(one-server\/chessdrillsctl|prometheus\/alerts(\.test)?\.yml)$/,
  /^(test\/support\/servers\/pom\.xml|proto\/baseline\.(binpb|openapi\.json)|web\/proxy\.json)$/,
];

/** An operator may type a secret into one of these, so each is published only while it matches its checksum. */
const SETTINGS = [
  /^(\.env\.example|\.npmrc|docker-compose\.yml)$/,
  /^deploy\/(Caddyfile|Dockerfile|compose\.\w+\.yml|kubernetes(-backups)?\/[^/]+\.yaml)$/,
  /^deploy\/one-server\/(Caddyfile|chessdrills\.(env|service)|compose\.yml)$/,
];

const isOneOf = (kinds) => (file) => kinds.some((kind) => kind.test(file));

/** A link is neither a file nor a folder here, as it could lead anywhere. */
function filesIn(root, folder = '') {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    const isWanted = folder
      ? !name.startsWith('.') && name !== 'node_modules'
      : entry.isFile() || FOLDERS.includes(name);
    if (!isWanted) return [];
    if (entry.isDirectory()) return filesIn(root, `${folder}${name}/`);
    return entry.isFile() ? [folder + name] : [];
  });
}

function checksumLine(root, file) {
  return `${createHash('sha256')
    .update(readFileSync(join(root, file)))
    .digest('hex')}  ${file}\n`;
}

/** `changed` are the settings files that are left out. */
export function sourceFiles(root = '.') {
  const all = filesIn(root).sort();
  const accepted = existsSync(join(root, CHECKSUMS)) ? readFileSync(join(root, CHECKSUMS), 'utf8') : '';
  const changed = all.filter(isOneOf(SETTINGS)).filter((file) => !accepted.includes(checksumLine(root, file)));
  return { files: all.filter(isOneOf([...SOURCE, ...SETTINGS])).filter((file) => !changed.includes(file)), changed };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const settings = filesIn('.').sort().filter(isOneOf(SETTINGS));
  writeFileSync(CHECKSUMS, settings.map((file) => checksumLine('.', file)).join(''));
}
