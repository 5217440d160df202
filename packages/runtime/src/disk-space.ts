import { statfs } from 'node:fs/promises';

/** Of the disk that holds a folder, in bytes. Some network and virtual file systems report no size. */
export async function diskSpace(folder: string): Promise<{ free: number; total: number }> {
  const { blocks, bavail, bsize } = await statfs(folder);
  return blocks === 0 ? { free: Infinity, total: Infinity } : { free: bavail * bsize, total: blocks * bsize };
}

export function formatBytes(bytes: number): string {
  const [size, unit] = bytes >= 2 ** 30 ? [2 ** 30, 'GB'] : [2 ** 20, 'MB'];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}
