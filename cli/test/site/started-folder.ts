import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { madeOnce } from '../../../packages/runtime/test/made-once';
import { BIN } from '../run';
import { serve, startDemo } from './process';

/** The demo's first start plays thousands of answers, one after another. */
export const DEMO_TIMEOUT = 900_000;

const build = () => readFileSync(join(dirname(BIN), '.fingerprint'), 'utf8');

/** A data folder after its first start, with the games imported. */
export function startedFolder() {
  return madeOnce('started', build(), async (DATA_DIR) => (await serve({ DATA_DIR })).end());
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
