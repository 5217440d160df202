import { Decompress } from 'fzstd';
import { PgnFileError } from '../file-error';
import { hasSignature } from './bytes';
import type { UnpackedSink, Unpacker } from './unpacker';

/** `zstd -19`, which lichess uses, has a window of 8 MB. */
const MOST_WINDOW_MB = 32;
// fzstd moves its whole window after each block, so a file of tiny blocks would take hours.
const MOST_MOVED = { perByte: 1_024, besides: 256e6 };

/** A frame of data, or a skippable one, which `pzstd` writes first. */
export function isZstd(opening: Uint8Array): boolean {
  const isSkippable = (opening[0] ?? 0) >> 4 === 5 && hasSignature(opening, '\x2a\x4d\x18', 1);
  return isSkippable || hasSignature(opening, '\x28\xb5\x2f\xfd');
}

export function unzstder(sink: UnpackedSink): Unpacker {
  let [unpacked, moved] = [0, 0];
  const zstd = new Decompress((data, isLast = false) => {
    const window = windowBytes(zstd);
    if (window > MOST_WINDOW_MB * 2 ** 20) {
      throw new PgnFileError(
        `The Zstandard archive has a window past the limit of ${MOST_WINDOW_MB} MB: unpack it first`,
      );
    }
    sink.count(data.length);
    unpacked += data.length;
    moved += window;
    if (moved > unpacked * MOST_MOVED.perByte + MOST_MOVED.besides) {
      throw new PgnFileError('The Zstandard archive has too many small blocks: unpack it first');
    }
    sink.add({ data, isLast });
  });

  return (block, isLast) => {
    try {
      zstd.push(block, isLast);
    } catch (cause) {
      if (cause instanceof PgnFileError) throw cause;
      throw new PgnFileError('The Zstandard archive is truncated or damaged', { cause });
    }
  };
}

/** fzstd has no limit of its own, and tells the window only in its private state. A test holds this. */
function windowBytes(zstd: Decompress): number {
  return (zstd as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;
}
