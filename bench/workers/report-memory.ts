// Loaded into a measured server with --import. It sends its resident size, in bytes, to the benchmark.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setInterval(() => process.send?.(process.memoryUsage.rss()), 100).unref();

// Asked, it collects its garbage and says what is left.
process.on('message', () => {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ live: heapUsed + external });
});
