import { invalid } from '@chessdrills/runtime';
import { requireFileFits } from '../games-files';
import { untilAborted } from './until-aborted';

/** A sender that stalls must not keep its bytes in memory for ever. */
const MOST_MILLIS = 60_000;

/** A streamed file: its first part, with the bytes of them all. */
export async function receiveFile<Part extends { data: Uint8Array }>(parts: AsyncIterable<Part>): Promise<Part> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(invalid('UPLOAD_TOO_SLOW', 'Send the file within a minute.')), MOST_MILLIS);
  const chunks: Uint8Array[] = [];
  let [first, bytes]: [Part | undefined, number] = [undefined, 0];
  try {
    for await (const part of untilAborted(parts[Symbol.asyncIterator](), late.signal)) {
      first ??= part;
      requireFileFits((bytes += part.data.length));
      // A copy, as the part is a view that keeps its whole message in memory.
      chunks.push(Buffer.from(part.data));
    }
  } finally {
    clearTimeout(timer);
  }
  if (!first) throw invalid('EMPTY_FILE', 'The file is empty.');
  return { ...first, data: Buffer.concat(chunks) };
}
