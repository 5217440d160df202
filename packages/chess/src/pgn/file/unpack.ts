import { PgnFileError } from '../file-error';
import { checkFileSize, checkPackingRatio, checkUnpackedSize, type Limits } from '../limits';
import { hasSignature } from './bytes';
import { gunzipper } from './gunzip';
import type { UnpackedChunk, UnpackedSink, Unpacker } from './unpacker';
import { unzipper } from './unzip';
import { isZstd, unzstder } from './unzstd';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

// Small, because a block is unpacked in one go and can grow a thousandfold.
const BLOCK_BYTES = 32_768;

/** The PGN texts in a file, whose kind is told from its first bytes. */
export async function* unpack(bytes: Bytes, limits: Limits): AsyncGenerator<UnpackedChunk> {
  const parts: UnpackedChunk[] = [];
  let packed = 0;
  let unpacked = 0;
  const sink: UnpackedSink = {
    add: (part) => parts.push(part),
    count(bytes) {
      unpacked += bytes;
      checkUnpackedSize(unpacked, limits);
      checkPackingRatio(packed, unpacked);
    },
  };

  let unpacker: Unpacker | undefined;
  for await (const { block, isLast } of inBlocks(bytes)) {
    packed += block.length;
    if (packed === 0) throw new PgnFileError('The file is empty');
    checkFileSize(packed, limits);
    unpacker ??= chooseUnpacker(block, sink, limits);
    unpacker(block, isLast);
    yield* parts.splice(0);
  }
}

function chooseUnpacker(opening: Uint8Array, sink: UnpackedSink, limits: Limits): Unpacker {
  if (hasSignature(opening, 'PK\x03\x04') || hasSignature(opening, 'PK\x05\x06')) return unzipper(sink, limits);
  if (hasSignature(opening, '\x1f\x8b')) return gunzipper(sink);
  if (isZstd(opening)) return unzstder(sink);
  return (data, isLast) => sink.add({ data, isLast });
}

async function* inBlocks(bytes: Bytes): AsyncGenerator<{ block: Uint8Array; isLast: boolean }> {
  let block = new Uint8Array(BLOCK_BYTES);
  let filled = 0;
  for await (const chunk of bytes) {
    for (let taken = 0; taken < chunk.length;) {
      if (filled === BLOCK_BYTES) {
        yield { block, isLast: false };
        block = new Uint8Array(BLOCK_BYTES);
        filled = 0;
      }
      const piece = chunk.subarray(taken, taken + BLOCK_BYTES - filled);
      block.set(piece, filled);
      filled += piece.length;
      taken += piece.length;
    }
  }
  yield { block: block.subarray(0, filled), isLast: true };
}
