import { PgnFileError } from './file-error';
import { encodingNamed } from './file/decode';
import { LineReader } from './file/lines';
import { type Bytes, unpack } from './file/unpack';
import type { GameRecord } from './game';
import { checkFileSize, LIMITS, type Limits } from './limits';
import { Scanner } from './records/scanner';
import { judge } from './rules/judge';

export interface ReadOptions {
  limits?: Partial<Limits>;
  /** The file's length in bytes, where it is known, so that one past the limit is refused unread. */
  size?: number;
  /** Such as `windows-1251`. UTF-8, Windows-1252, and UTF-16 with a byte order mark need no name. */
  encoding?: string;
  /** Accepts a null move in the main line, where a repertoire hangs the opponent's replies on it. */
  allowsNullMoves?: boolean;
}

/**
 * Reads PGN, FEN and EPD lines, or a zip, gzip or Zstandard archive of them, taking bytes only as records are asked for.
 *
 * @throws PgnFileError for a fault of the whole file, which may come to light after some records.
 */
export async function* readGames(bytes: Bytes, options: ReadOptions = {}): AsyncGenerator<GameRecord, void> {
  const { limits, encoding } = settingsOf(options);
  const { allowsNullMoves = false } = options;

  let record = 0;
  let lines = new LineReader(limits, encoding);
  let scanner = new Scanner(limits);
  for await (const { entry, data, isLast } of unpack(bytes, limits)) {
    for (const piece of lines.read(data, isLast)) {
      for (const line of piece) scanner.scan(line);
      for (const draft of scanner.takeDrafts()) yield { record: ++record, entry, ...judge(draft, allowsNullMoves) };
    }
    if (isLast) {
      scanner.end();
      for (const draft of scanner.takeDrafts()) yield { record: ++record, entry, ...judge(draft, allowsNullMoves) };
      lines = new LineReader(limits, encoding);
      scanner = new Scanner(limits);
    }
  }
  if (record === 0) throw noPgn();
}

export function settingsOf(options: ReadOptions): { limits: Limits; encoding?: string } {
  const limits = { ...LIMITS, ...options.limits };
  checkFileSize(options.size ?? 0, limits);
  return { limits, encoding: options.encoding ? encodingNamed(options.encoding) : undefined };
}

export const noPgn = () => new PgnFileError('The file holds no PGN: it has no tags and no moves');
