const CHUNK_BYTES = 65_536;

/** A browser's file, for `readGames`. A page can draw between one chunk and the next. */
export async function* chunksOf(file: Blob, onRead?: (fraction: number) => void): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    onRead?.(at / file.size);
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}
