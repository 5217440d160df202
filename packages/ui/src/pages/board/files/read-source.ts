import { type GameTree, looksLikeFen, newGame, readFen } from '@chessdrills/chess';
import {
  chunksOf,
  decodeText,
  type GameRecord,
  PgnFileError,
  readGames,
  sampleText,
  toGameTree,
} from '@chessdrills/chess/pgn';
import type { Color } from 'chessops';
import { counted } from '../../../numbers/quantities';

export const MOST_LISTED = 500;
export const MOST_MEGABYTES = 100;

const LONGEST_FEN = 1_000;

export type Opening = { game: GameTree; text: string; warnings?: string[]; orientation?: Color } | { error: string };
export type Listing = { records: GameRecord[]; hasMore: boolean };

/** A FEN or a single game is ready to open. Of several games, the first are listed. `sample` is filled by `sampleText`. */
export async function readSource(
  source: Blob,
  encoding?: string,
  sample = new Set<string>(),
): Promise<Opening | Listing> {
  const records: GameRecord[] = [];
  try {
    const text = source.size <= LONGEST_FEN ? decodeText(await source.arrayBuffer()) : '';
    if (looksLikeFen(text)) return openFen(text);
    const limits = { fileBytes: MOST_MEGABYTES * 1e6, unpackedBytes: MOST_MEGABYTES * 1e6 };
    for await (const record of readGames(chunksOf(source), { limits, size: source.size, encoding })) {
      if (records.length === MOST_LISTED) return { records, hasMore: true };
      records.push(record);
      if (record.kind === 'game') sampleText(sample, record.game);
    }
  } catch (error) {
    if (error instanceof DOMException) return { error: 'The file cannot be read. Is it a folder, or has it moved?' };
    if (!(error instanceof PgnFileError)) throw error;
    const isPaste = !(source instanceof File);
    return { error: `${isPaste ? error.message.replace(/^The file/, 'The text') : error.message}.` };
  }
  const [only, second] = records;
  return only && !second ? openRecord(only, 'Opened the game.') : { records, hasMore: false };
}

export function openRecord(record: GameRecord, text: string): Opening {
  if (record.kind === 'skipped') return { error: `Line ${record.line}: ${record.reason}.` };
  const reading = toGameTree(record.game);
  const warnings = record.warnings.map(({ line, reason }) => `Line ${line}: ${reason}.`);
  const count = warnings.length > 0 ? ` It has ${counted(warnings.length, 'warning')}.` : '';
  return 'error' in reading ? reading : { game: reading.game, text: text + count, warnings };
}

function openFen(fen: string): Opening {
  const reading = readFen(fen);
  return 'error' in reading
    ? { error: `That FEN is not a legal position: ${reading.error}.` }
    : { game: newGame(reading.position), text: 'Opened the position.' };
}
