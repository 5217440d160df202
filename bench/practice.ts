import { chromium, type CDPSession } from '@playwright/test';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { LAUNCH_OPTIONS } from '../test/support/browser/chromium';
import { LIBRARY, millisOf, ms, percentile, whole, type Benchmark } from './measure';

const APP = pathToFileURL(resolve('dist/practice/chessdrills-practice.html')).href;
const TARGET = { heapMb: 200, frameMillis: 100 };

interface Heap {
  totalSize: number;
  backingStorageSize?: number;
}

/** Returns a way to read the heaps of the page and its worker together, with their array buffers. */
async function heapMeter(session: CDPSession): Promise<() => Promise<number>> {
  const bytesIn = (heap?: Heap) => (heap?.totalSize ?? 0) + (heap?.backingStorageSize ?? 0);
  const worker = { sessionId: '', bytes: 0 };
  session.on('Target.attachedToTarget', ({ sessionId }) => (worker.sessionId = sessionId));
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    worker.bytes = bytesIn((JSON.parse(message) as { result?: Heap }).result);
  });
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  return async () => {
    const ask = { sessionId: worker.sessionId, message: JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }) };
    // The worker may not have started, or have ended.
    await session.send('Target.sendMessageToTarget', ask).catch(() => undefined);
    return worker.bytes && (bytesIn(await session.send('Runtime.getHeapUsage')) + worker.bytes) / 1e6;
  };
}

/** Runs in the page. Resolves to the time between each frame and the next, until the library's card is there. */
function frameTimes(cards: number): Promise<number[]> {
  return new Promise((done) => {
    const times: number[] = [];
    let last = performance.now();
    requestAnimationFrame(function note() {
      times.push(-last + (last = performance.now()));
      if (document.querySelectorAll('app-library-card').length < cards) requestAnimationFrame(note);
      else done(times);
    });
  });
}

export const practice: Benchmark = async () => {
  const context = await chromium.launchPersistentContext('', LAUNCH_OPTIONS);
  try {
    const page = await context.newPage();
    await page.goto(`${APP}#/libraries`);
    await page.getByRole('group', { name: 'Master games' }).waitFor();
    const readHeap = await heapMeter(await context.newCDPSession(page));

    const heaps: number[] = [];
    let frames: number[] = [];
    const millis = await millisOf(async () => {
      const watching = page.evaluate(frameTimes, 2).then((times) => (frames = times));
      await page.getByLabel('Choose a file').setInputFiles(LIBRARY);
      for (; frames.length === 0; await Promise.race([watching, setTimeout(100)])) heaps.push(await readHeap());
    });
    const [heap, slowest] = [percentile(heaps, 1), percentile(frames, 1)];
    const games = await page.locator('app-library-card p').nth(1).innerText();
    return [
      {
        name: `Sampling ${basename(LIBRARY)} in the practice app, the JavaScript heaps`,
        figures: `${games} in ${(millis / 1000).toFixed(0)} s; at most ${whole(heap)} MB`,
        target: `under ${TARGET.heapMb} MB`,
        met: heap > 0 && heap < TARGET.heapMb,
      },
      {
        name: "The page's frames meanwhile",
        figures: `the slowest ${ms(slowest)}, p99 ${ms(percentile(frames, 0.99))}; the median ${ms(percentile(frames, 0.5))}`,
        target: `p99 under ${TARGET.frameMillis} ms`,
        met: percentile(frames, 0.99) < TARGET.frameMillis,
      },
    ];
  } finally {
    await context.close();
  }
};
