// Loaded into a measured server with --import. It sends its resident size, in bytes, to the benchmark.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// A server whose idleness is measured must not be woken.
if (!process.env['BENCH_UNDISTURBED']) setInterval(() => process.send?.(process.memoryUsage.rss()), 100).unref();

// Asked, it says what it has used, or collects its garbage and says what is left.
process.on('message', (question) => {
  if (question === 'usage') return void process.send?.(process.resourceUsage());
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ live: heapUsed + external });
});
