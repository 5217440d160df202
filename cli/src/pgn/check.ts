import { PgnFileError } from '@chessdrills/chess/pgn';
import { write } from '../output';
import { readFile } from './read-file';
import { describeNote, EXIT, notesOn, type Note } from './report';

interface Report {
  games: number;
  plies: number;
  skipped: Note[];
  warnings: Note[];
  /** The fault of the whole file that ended the reading. */
  error?: string;
}

/** Runs `pgn check`, and returns its exit status. */
export async function check(path: string, asJson: boolean, encoding?: string): Promise<number> {
  const report: Report = { games: 0, plies: 0, skipped: [], warnings: [] };
  let last = { record: 0, line: 1 };
  let warnings = 0;
  try {
    for await (const found of readFile(path, encoding)) {
      last = found;
      if (found.kind === 'game') {
        report.games++;
        report.plies += found.game.plies;
        warnings += found.warnings.length;
      }
      for (const note of notesOn(found)) {
        if (asJson) report[found.kind === 'game' ? 'warnings' : 'skipped'].push(note);
        else await write(process.stdout, describeNote(found.kind, note));
      }
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
    report.error = error.message;
    // The rest of the file counts as skipped, so that a script that reads only that list still sees the loss.
    report.skipped.push({ record: last.record + 1, line: last.line, reason: error.message });
    await write(process.stderr, `chessdrills: ${error.message}\n`);
  }

  const skipped = last.record - report.games;
  if (asJson) {
    await write(process.stdout, `${JSON.stringify(report)}\n`);
  } else if (last.record > 0) {
    const accepted = `${count(report.games, 'game')} accepted (${count(report.plies, 'ply', 'plies')})`;
    await write(process.stdout, `${accepted}, ${skipped} skipped, ${count(warnings, 'warning')}\n`);
  }
  if (report.error) return EXIT.unreadable;
  return skipped > 0 ? EXIT.skipped : EXIT.fine;
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}
