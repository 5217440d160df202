/** One measured figure beside its target. */
export interface Result {
  name: string;
  /** Our figure and the peer's, with units. */
  figures: string;
  /** Both are left out of a figure that is only reported. */
  target?: string;
  met?: boolean;
}

export const LIBRARY = process.env['BENCH_LIBRARY'] ?? 'data/games.zip';

export type Benchmark = () => Result[] | Promise<Result[]>;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export async function millisOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const ms = (millis: number) => `${millis.toFixed(1)} ms`;
export const whole = (value: number) => Math.round(value).toLocaleString('en-GB');
