import fs from 'node:fs';

export const syncFile = (path: string) => sync(path, 'r+');

export function syncFolder(path: string): void {
  // Windows cannot sync a directory.
  if (process.platform !== 'win32') sync(path, 'r');
}

function sync(path: string, flags: string): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
