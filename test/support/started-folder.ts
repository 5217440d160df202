import { cpSync, readFileSync } from 'node:fs';
import { blankFolder } from '../../packages/runtime/test/databases';
import { madeOnce } from '../../packages/runtime/test/made-once';
import { NO_GAME_SITES } from './game-sites';
import { startDemo } from './process';
import { packagePath, startServer } from './product';
import { addSmallLibrary } from './small-library';

const build = () => readFileSync(packagePath('dist', 'test', '.fingerprint'), 'utf8');

/** A data folder after its first start, with a small library. */
export function startedFolder() {
  return madeOnce('started', build(), async (DATA_DIR) => {
    cpSync(await blankFolder(), DATA_DIR, { recursive: true });
    await addSmallLibrary({ DATA_DIR });
    const server = await startServer({ DATA_DIR, PORT: '0', GRPC_PORT: '0', LOG_LEVEL: 'error', ...NO_GAME_SITES });
    await server.stop();
  });
}

/** The demo's folder after its first start. Its history ends on the day that it is made, so it lasts a day. */
export function demoFolder() {
  const today = new Date().toISOString().slice(0, 10);
  return madeOnce('demo', `${build()}-${today}`, async (folder) => {
    const demo = await startDemo(folder);
    await demo.printed(/next=\/console\/replay#/);
    await demo.end();
  });
}
