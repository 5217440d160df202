/** A stretch of one PGN text. */
export interface UnpackedChunk {
  /** The text's name inside a zip archive. */
  entry?: string;
  data: Uint8Array;
  isLast: boolean;
}

/** Takes a file's next block. It hands on the text inside, and throws `PgnFileError` at a fault. */
export type Unpacker = (block: Uint8Array, isLast: boolean) => void;

export interface UnpackedSink {
  /** Told of all unpacked bytes, wanted or not. */
  count(bytes: number): void;
  add(part: UnpackedChunk): void;
}
