import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, startLocalServer } from './local-server.js';
import { freePort } from './ports.js';
import { probePostgres } from './probes.js';

const DEBIAN = '/usr/lib/postgresql';

function findBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
  if (!found) throw new Error(`initdb is neither on PATH nor under ${DEBIAN}; install PostgreSQL`);
  return found;
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

export async function startLocalPostgres() {
  const binaries = findBinaries();
  const command = join(binaries, 'postgres');
  const [version] = (await run(command, ['--version'])).stdout.match(/\d[\d.]*/);
  const user = await unprivilegedUser();
  const port = await freePort();
  const password = randomUUID();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;

  async function prepare(folder) {
    writeFileSync(join(folder, 'password'), password);
    if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);
    const cluster = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8'];
    await run(join(binaries, 'initdb'), [...cluster, '--no-locale', '--no-sync', 'data'], { ...user, cwd: folder });
    const settings = [
      'listen_addresses=127.0.0.1',
      `port=${port}`,
      'unix_socket_directories=',
      'max_connections=300',
      'fsync=on',
      // Kept in the folder, these segments go with it; a killed server would leave them in /dev/shm.
      'dynamic_shared_memory_type=mmap',
    ];
    const args = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    // An immediate shutdown, which unlike a kill frees the shared memory.
    return { command, args, user, stopSignal: 'SIGQUIT' };
  }

  const server = await startLocalServer('PostgreSQL', prepare, () => probePostgres(url));
  return { ...server, url, description: `a local PostgreSQL ${version} on port ${port}` };
}
