import { type GameRecord, PgnFileError, plainText, readGames } from '@chessdrills/chess/pgn';
import { open } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

/** The records of a file, or of standard input for `-`. */
export function readFile(path: string, encoding?: string): AsyncGenerator<GameRecord, void> {
  return readWith(path, (bytes, size) => readGames(bytes, { size, encoding }));
}

/** The same by any reader. A file that cannot be opened is a `PgnFileError` too. */
export async function* readWith<Item>(
  path: string,
  read: (bytes: AsyncIterable<Uint8Array>, size?: number) => AsyncGenerator<Item, void>,
): AsyncGenerator<Item, void> {
  if (path === '-') return yield* read(process.stdin);
  let file;
  try {
    file = await open(path);
    const { size } = await file.stat();
    yield* read(file.createReadStream(), size);
  } catch (cause) {
    const [, description] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw description ? new PgnFileError(`Cannot read ${plainText(path)}: ${description}`, { cause }) : cause;
  } finally {
    await file?.close();
  }
}
