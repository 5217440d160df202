import { type GameRecord, PgnFileError, plainText, readGames } from '@chessdrills/chess/pgn';
import { open } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

/** The records of a file, or of standard input for `-`. A file that cannot be opened is a `PgnFileError` too. */
export async function* readFile(path: string, encoding?: string): AsyncGenerator<GameRecord, void> {
  if (path === '-') return yield* readGames(process.stdin, { encoding });
  let file;
  try {
    file = await open(path);
    const { size } = await file.stat();
    yield* readGames(file.createReadStream(), { size, encoding });
  } catch (cause) {
    const [, description] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw description ? new PgnFileError(`Cannot read ${plainText(path)}: ${description}`, { cause }) : cause;
  } finally {
    await file?.close();
  }
}
