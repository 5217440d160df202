import { checkGames, type Note, PgnFileError } from '@chessdrills/chess/pgn';
import { availableParallelism } from 'node:os';
import { write } from '../output';
import { readWith } from './read-file';
import { describeNote, EXIT } from './report';
import { SecondThread } from './second-thread';

interface Report {
  games: number;
  plies: number;
  skipped: Note[];
  warnings: Note[];
  /** The fault of the whole file that ended the reading. */
  error?: string;
}

export interface CheckOptions {
  json?: boolean;
  encoding?: string;
  oneCore?: boolean;
}

/** Runs `pgn check`, and returns its exit status. */
export async function check(path: string, { json: asJson, encoding, oneCore }: CheckOptions): Promise<number> {
  const report: Report = { games: 0, plies: 0, skipped: [], warnings: [] };
  const last = { record: 0, line: 1 };
  let warnings = 0;
  const helper = oneCore || availableParallelism() < 2 ? undefined : new SecondThread();
  try {
    for await (const found of readWith(path, (bytes, size) => checkGames(bytes, { size, encoding }, helper))) {
      last.record += found.records;
      last.line = found.lastLine ?? last.line;
      report.games += found.games;
      report.plies += found.plies;
      for (const { kind, note } of found.notes) {
        if (kind === 'game') warnings++;
        if (asJson) report[kind === 'game' ? 'warnings' : 'skipped'].push(note);
        else await write(process.stdout, describeNote(kind, note));
      }
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
    report.error = error.message;
    // The rest of the file counts as skipped, so that a script that reads only that list still sees the loss.
    report.skipped.push({ record: last.record + 1, line: last.line, reason: error.message });
    await write(process.stderr, `chessdrills: ${error.message}\n`);
  } finally {
    await helper?.stop();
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
