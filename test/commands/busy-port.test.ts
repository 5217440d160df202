import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { temporaryFolder } from '../../packages/runtime/test/databases';
import { ANY_PORTS, run } from '../support/process';

test.each([
  ['serve', '--port'],
  ['serve', '--grpc-port'],
  ['serve', 'INTERNAL_PORT'],
  ['demo', '--port'],
])('%s refuses a busy %s before it sets anything up', async (command, setting) => {
  const folder = temporaryFolder();
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const port = String(other.address().port);
  const [flags, settings] = setting.startsWith('--') ? [[setting, port], {}] : [[], { [setting]: port }];
  try {
    expect(await run([command, ...ANY_PORTS, ...flags, '--data', join(folder.path, 'data')], settings)).toEqual({
      status: 1,
      output: `chessdrills: Cannot listen on 127.0.0.1:${port}: the port is in use. Stop what uses it, or choose another with ${setting}.\n`,
    });
    expect(readdirSync(folder.path)).toEqual([]);
  } finally {
    other.close();
    folder.remove();
  }
});
