import { SIDES } from '@chessdrills/chess';
import { PgnFileError, plainText, readGames, writeGame, type GameRecord, type Warning } from '@chessdrills/chess/pgn';
import { COLORS, type Color } from 'chessops';
import { cardsIn, type Book } from './book';
import { BookBuilder } from './book-builder';
import { REPERTOIRE_LIMITS, RepertoireError, requireWithin } from './limits';

const { bytes: MOST_BYTES, chapterCharacters, nameCharacters } = REPERTOIRE_LIMITS;
const LIMITS = { fileBytes: MOST_BYTES, unpackedBytes: MOST_BYTES, gameCharacters: chapterCharacters };
/** Standard PGN is longer than terse PGN, and the download must fit one gRPC message. */
const MOST_WRITTEN_BYTES = 4_000_000;
const OUR_LIMITS = {
  fileBytes: MOST_WRITTEN_BYTES,
  unpackedBytes: MOST_WRITTEN_BYTES,
  gameCharacters: MOST_WRITTEN_BYTES,
};
const PIECE_BYTES = 32_768;

export interface RepertoireFile {
  book: Book;
  /** The chapters that were read, as standard PGN. */
  pgn: string;
  /** What the file calls itself. */
  title: string;
  /** The chapters and variations that were left out, and why. */
  faults: Warning[];
}

export interface ReadingOptions {
  /** Left out: the side from which a lichess study shows its chapters. */
  colour?: Color;
  /** Awaited between small steps, to let other work run. */
  pause?: () => Promise<unknown> | void;
  /** It is the PGN of a repertoire that was read before, which can be longer than the file that it came from. */
  isOurs?: boolean;
}

/** The first of these tags that says anything. */
function tagIn(tags: Map<string, string>, ...names: string[]): string {
  const values = names.map((name) => plainText(tags.get(name) ?? ''));
  return [...(values.find((value) => /[^?\s]/.test(value)) ?? '')].slice(0, nameCharacters).join('');
}

async function* recordsIn(file: Uint8Array, { pause, isOurs }: ReadingOptions): AsyncGenerator<GameRecord> {
  async function* pieces() {
    for (let start = 0; start < file.length; start += PIECE_BYTES) {
      yield file.subarray(start, start + PIECE_BYTES);
      await pause?.();
    }
  }
  try {
    yield* readGames(pieces(), { limits: isOurs ? OUR_LIMITS : LIMITS, size: file.length });
  } catch (error) {
    throw error instanceof PgnFileError ? new RepertoireError('INVALID_FILE', `${error.message}.`) : error;
  }
}

function colourOf(orientations: Set<string>): Color {
  const colour = orientations.size === 1 && COLORS.find((side) => orientations.has(side));
  if (colour) return colour;
  throw new RepertoireError('COLOUR_NEEDED', 'Say which colour you play in this repertoire: the file does not.');
}

/** @throws RepertoireError */
export async function readRepertoire(file: Uint8Array, options: ReadingOptions): Promise<RepertoireFile> {
  const { colour, pause } = options;
  const builder = new BookBuilder();
  const [written, faults, orientations] = [[] as string[], [] as Warning[], new Set<string>()];
  let [title, writtenBytes] = ['', 0];

  for await (const read of recordsIn(file, options)) {
    requireWithin('chapters', read.record);
    await pause?.();
    if (read.kind === 'skipped') {
      faults.push({ line: read.line, reason: `Chapter ${read.record} is left out: ${read.reason}` });
      continue;
    }
    const { game, warnings } = read;
    for (const warning of warnings) faults.push(warning);
    title ||= tagIn(game.tags, 'StudyName', 'Event');
    orientations.add(tagIn(game.tags, 'Orientation').toLowerCase());
    const steps = builder.add(game, tagIn(game.tags, 'ChapterName', 'Event', 'White'));
    while (!steps.next().done) await pause?.();

    const pgn = writeGame(game);
    written.push(pgn);
    writtenBytes += new TextEncoder().encode(pgn).length;
    if (writtenBytes > MOST_WRITTEN_BYTES) {
      const message = `As standard PGN the file is larger than the limit of ${MOST_WRITTEN_BYTES / 1e6} MB. Split it into several repertoires.`;
      throw new RepertoireError('REPERTOIRE_TOO_LARGE', message);
    }
  }

  const cause = faults[0] ? ` Line ${faults[0].line}: ${faults[0].reason}.` : '';
  if (written.length === 0) throw new RepertoireError('INVALID_FILE', `Nothing in the file can be read.${cause}`);
  const book = builder.book(colour ?? colourOf(orientations));
  if (cardsIn(book).length === 0) {
    const marked = book.positions.some(({ mistakes }) => mistakes) ? ' that is not marked as a mistake' : '';
    throw new RepertoireError('NO_PREPARED_MOVES', `There is no move for ${SIDES[book.colour]}${marked}.${cause}`);
  }
  return { book, pgn: written.join(''), title, faults };
}
