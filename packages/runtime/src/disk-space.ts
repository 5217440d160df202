import type { StatsFs } from 'node:fs';
import { statfs } from 'node:fs/promises';

/** In bytes. Some network and virtual file systems report no size. */
export function spaceOf({ blocks, bavail, bsize }: StatsFs): { free: number; total: number } {
  return blocks === 0 ? { free: Infinity, total: Infinity } : { free: bavail * bsize, total: blocks * bsize };
}

/** Of the disk that holds a folder. */
export const diskSpace = async (folder: string) => spaceOf(await statfs(folder));

export function formatBytes(bytes: number): string {
  const [size, unit] = bytes >= 2 ** 30 ? [2 ** 30, 'GB'] : [2 ** 20, 'MB'];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}
