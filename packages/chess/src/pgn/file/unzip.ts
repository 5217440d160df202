import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { PgnFileError } from '../file-error';
import { checkUnpackedSize, type Limits } from '../limits';
import { plainText } from '../plain-text';
import { concat, hasSignature, NO_BYTES } from './bytes';
import type { UnpackedSink, Unpacker } from './unpacker';

const PGN_NAME = /\.(pgn|epd|fen|txt)$/i;
const MACOS_METADATA = /(^|[/\\])(__MACOSX[/\\]|\._)/;
const STORED = 0;
const END_RECORD = 'PK\x05\x06';
// The end record, and the longest comment that can follow it.
const TAIL_BYTES = 22 + 65_535;

export function unzipper(sink: UnpackedSink, limits: Limits): Unpacker {
  let hasPgn = false;
  let tail = NO_BYTES;
  const unzip = new Unzip((file) => {
    const isPgn = PGN_NAME.test(file.name) && !MACOS_METADATA.test(file.name);
    hasPgn ||= isPgn;
    checkUnpackedSize(file.originalSize ?? 0, limits);
    readEntry(file, isPgn, sink);
  });
  unzip.register(UnzipInflate);

  return (block, isLast) => {
    tail = concat(tail, block).subarray(-TAIL_BYTES);
    // Entries are read as they come, so only the end record shows that none is missing.
    if (isLast && !tail.some((_, offset) => hasSignature(tail, END_RECORD, offset))) {
      throw new PgnFileError('The zip archive is truncated');
    }
    try {
      unzip.push(block, isLast);
    } catch (cause) {
      if (cause instanceof PgnFileError) throw cause;
      throw new PgnFileError('The zip archive is damaged or needs a password', { cause });
    }
    if (isLast && !hasPgn) throw new PgnFileError('The zip archive holds no .pgn file');
  };
}

/** Unwanted entries are unpacked too, since fflate would otherwise keep them in memory. */
function readEntry(file: UnzipFile, isPgn: boolean, sink: UnpackedSink): void {
  const entry = plainText(file.name);
  if (file.compression !== STORED && file.compression !== UnzipInflate.compression) {
    throw new PgnFileError(`${entry} needs a password, or is packed by a method other than Deflate`);
  }
  let size = 0;
  file.ondata = (error, data, isLast) => {
    if (error) throw error;
    size += data.length;
    sink.count(data.length);
    if (isLast && size !== (file.originalSize ?? size)) throw new Error(`${entry} is not of its declared size`);
    if (isPgn) sink.add({ entry, data, isLast });
  };
  file.start();
}
