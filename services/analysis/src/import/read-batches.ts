// This also runs in the worker, which must stay small: nothing here imports the runtime.
import { duplicateKey, PgnFileError, readGames, sampleText, type Warning } from '@chessdrills/chess/pgn';
import { findPositions, seededRandom } from '@chessdrills/drills';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Batch } from '../domain/batch';
import { limitExceededBy, formatCount, type ImportLimits } from '../domain/limits';
import { Openings } from '../domain/openings';
import { storedGame } from '../domain/stored-game';
import { storable } from '../domain/text';

/** Storing this much holds up the embedded database for some tens of milliseconds. */
const BATCH = { records: 80, characters: 100_000 };
const WARNINGS_A_GAME = 20;
const NOTE_CHARACTERS = 300;

export interface ReadSettings {
  libraryId: string;
  limits: ImportLimits;
  openingsFile: string;
  /** How many of the file's records are stored already. */
  after: number;
  encoding?: string;
  /** Of the records that are stored already. */
  sample?: string[];
}

const emptyBatch = (): Batch => ({ games: [], skipped: [] });

/** Turns a file into batches. The last may be empty. */
export async function* readBatches(
  bytes: AsyncIterable<Uint8Array>,
  { libraryId, limits, openingsFile, after, encoding, sample: known }: ReadSettings,
): AsyncGenerator<Batch> {
  const openings = new Openings(readFileSync(openingsFile, 'utf8'));
  const sample = new Set(known);
  let batch = emptyBatch();
  let characters = 0;
  for await (const read of readGames(bytes, { limits, encoding })) {
    const { record, entry } = read;
    if (limits.records && record > limits.records) {
      throw new PgnFileError(`The file holds more than the limit of ${formatCount(limits.records)} games`);
    }
    if (record <= after) continue;
    const note = ({ line, reason }: Warning) => ({
      record,
      line,
      entry: entry && storable(entry, NOTE_CHARACTERS),
      reason: storable(reason, NOTE_CHARACTERS),
    });

    const exceeded = read.kind === 'game' && limitExceededBy(read.game);
    if (read.kind === 'skipped') {
      batch.skipped.push(note(read));
    } else if (exceeded) {
      batch.skipped.push(note({ line: read.line, reason: exceeded }));
    } else {
      const game = storedGame(read.game, openings);
      const hash = createHash('sha256').update(`${libraryId} ${duplicateKey(read.game)}`);
      const found = findPositions(read.game, seededRandom(record));
      const warnings = read.warnings.slice(0, WARNINGS_A_GAME).map(note);
      batch.games.push({ fingerprint: hash.digest('hex').slice(0, 32), game, found, warnings });
      characters += game.characters;
      sampleText(sample, read.game);
      batch.sample = [...sample].map((text) => storable(text));
    }
    if (batch.games.length + batch.skipped.length >= BATCH.records || characters >= BATCH.characters) {
      yield batch;
      batch = emptyBatch();
      characters = 0;
    }
  }
  yield batch;
}
