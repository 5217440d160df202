import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { extract } from 'tar';
import { sourceFiles } from '../../scripts/source-files.js';
import { packagePath } from '../support/product';

const ROOT = packagePath();

// For a new kind of file, add it to scripts/source-files.js. After editing a settings file, run that script.
(existsSync(join(ROOT, '.git')) ? test : test.skip)('the public source has every file that git has', () => {
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' }).split('\0').slice(0, -1);
  const files = new Set(sourceFiles(ROOT).files);
  expect(tracked.filter((file) => !files.has(file) && existsSync(join(ROOT, file)))).toEqual([]);
});

test('unpacked and run as a site, it gives the same source again, with nothing of the operator’s', async () => {
  const copy = mkdtempSync(join(tmpdir(), 'chessdrills-source-'));
  try {
    await extract({ file: packagePath('dist', 'source', 'source.tar.gz'), cwd: copy, strip: 1 });
    const { files } = sourceFiles(copy);
    expect(files).toEqual(sourceFiles(ROOT).files);

    // prettier-ignore
    const secrets = [
      '.env', '.env.production', 'site.backup', 'notes.md', 'chessdrills-data/running.json', 'players/running.json',
      'data/running.json', 'data/backup.zip', 'data/my-games.pgn', 'services/dump.sql', 'services/billing/.env',
      'deploy/my-site/kustomization.yaml', 'deploy/kubernetes/secret.yaml', 'deploy/privkey.pem', 'web/node_modules/a.js',
    ];
    for (const file of secrets) {
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      writeFileSync(join(copy, file), 'secret');
    }
    symlinkSync(join(copy, '.env'), join(copy, 'docs/link.md'));
    expect(sourceFiles(copy).files).toEqual(files);

    const edited = ['.npmrc', 'docker-compose.yml'];
    for (const file of edited) appendFileSync(join(copy, file), 'secret');
    expect(sourceFiles(copy).files).toEqual(files.filter((file) => !edited.includes(file)));
  } finally {
    rmSync(copy, { recursive: true });
  }
});
