import { MOST_GAMES_BYTES } from '@chessdrills/contracts/http';
import { invalid, type CallSettings } from '@chessdrills/runtime';

/** Files are read one at a time, so a large one on a busy server takes a while. */
export const WHILE_READING: CallSettings = { deadlineMillis: 120_000 };

export function requireFileFits(bytes: number): void {
  if (bytes > MOST_GAMES_BYTES) {
    const message = `The file is larger than the limit of ${MOST_GAMES_BYTES / 1e6} MB. Compress it, or split it.`;
    throw invalid('FILE_TOO_LARGE', message);
  }
}
