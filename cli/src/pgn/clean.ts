import { notesOn, PgnFileError, writeGame } from '@chessdrills/chess/pgn';
import { write } from '../output';
import { readFile } from './read-file';
import { describeNote, EXIT } from './report';

/** Runs `pgn clean`, and returns its exit status. Leaving faulty games out is its job, so some may be skipped. */
export async function clean(path: string, encoding?: string): Promise<number> {
  let hasGames = false;
  try {
    for await (const found of readFile(path, encoding)) {
      for (const note of notesOn(found)) await write(process.stderr, describeNote(found.kind, note));
      if (found.kind === 'skipped') continue;
      await write(process.stdout, writeGame(found.game));
      hasGames = true;
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
    await write(process.stderr, `chessdrills: ${error.message}\n`);
    return EXIT.unreadable;
  }
  return hasGames ? EXIT.fine : EXIT.skipped;
}
