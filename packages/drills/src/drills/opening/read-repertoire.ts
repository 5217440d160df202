import { SIDES } from '@chessdrills/chess';
import { PgnFileError, readGames, sampleText, writeGame, type GameRecord, type Warning } from '@chessdrills/chess/pgn';
import { opposite, type Color } from 'chessops';
import { cardsIn, type Book } from './book';
import { BookBuilder, type Cut } from './book-builder';
import { MOST_WRITTEN_BYTES, REPERTOIRE_LIMITS, RepertoireError, requireWithin } from './limits';
import { orientationOf, Outline } from './outline';

const { bytes: MOST_BYTES, chapterCharacters } = REPERTOIRE_LIMITS;
const LIMITS = { fileBytes: MOST_BYTES, unpackedBytes: MOST_BYTES, gameCharacters: chapterCharacters };
const OUR_LIMITS = {
  fileBytes: MOST_WRITTEN_BYTES,
  unpackedBytes: MOST_WRITTEN_BYTES,
  gameCharacters: MOST_WRITTEN_BYTES,
};
const PIECE_BYTES = 32_768;

export interface FileFault extends Warning {
  /** The chapter's number, if the fault cost the whole of it. */
  chapterLeftOut?: number;
}

export interface RepertoireFile {
  book: Book;
  /** The chapters that were read, as standard PGN. */
  pgn: string;
  /** What the file calls itself. */
  title: string;
  /** The chapters and variations that were left out, and why. */
  faults: FileFault[];
  cuts: Cut[];
  /** How many chapters were left out as being for the other colour. */
  otherColourChapters: number;
  /** Some of the text that depends on the encoding. */
  sample: string[];
}

export interface ReadingOptions {
  /** Left out: the side from which a lichess study shows its chapters. */
  colour?: Color;
  encoding?: string;
  /** Awaited between small steps, to let other work run. */
  pause?: () => Promise<unknown> | void;
  /** Even those whose `Orientation` is the other colour. */
  keepsEveryChapter?: boolean;
  /** It is the PGN of a repertoire that was read before. It can be longer than its file was, and every chapter is kept. */
  isOurs?: boolean;
}

async function* recordsIn(file: Uint8Array, { pause, isOurs, encoding }: ReadingOptions): AsyncGenerator<GameRecord> {
  async function* pieces() {
    for (let start = 0; start < file.length; start += PIECE_BYTES) {
      yield file.subarray(start, start + PIECE_BYTES);
      await pause?.();
    }
  }
  const options = { limits: isOurs ? OUR_LIMITS : LIMITS, size: file.length, encoding, allowsNullMoves: true };
  try {
    for await (const record of readGames(pieces(), options)) {
      requireWithin('chapters', record.record);
      await pause?.();
      yield record;
    }
  } catch (error) {
    throw error instanceof PgnFileError ? new RepertoireError('INVALID_FILE', `${error.message}.`) : error;
  }
}

const leftOut = ({ line, record }: GameRecord, cause: string): FileFault => ({
  line,
  reason: `Chapter ${record} is left out: ${cause}`,
  chapterLeftOut: record,
});
const causeIn = ([first]: Warning[]) => (first ? ` Line ${first.line}: ${first.reason}.` : '');

/** A first pass, as the colour and the chapters' titles depend on all the chapters. */
async function outlineOf(file: Uint8Array, options: ReadingOptions): Promise<Outline> {
  const [outline, faults] = [new Outline(), [] as Warning[]];
  for await (const read of recordsIn(file, options)) {
    if (read.kind === 'game') outline.add(read.game.tags);
    else faults.push(leftOut(read, read.reason));
  }
  if (outline.chapters > 0) return outline;
  throw new RepertoireError('INVALID_FILE', `Nothing in the file can be read.${causeIn(faults)}`);
}

function colourOf({ orientations }: Outline): Color {
  const [colour, other] = orientations;
  if (colour && !other) return colour;
  const why = other ? 'has chapters for both' : 'does not';
  throw new RepertoireError('COLOUR_NEEDED', `Say which colour you play in this repertoire: the file ${why}.`);
}

/** @throws RepertoireError */
export async function readRepertoire(file: Uint8Array, options: ReadingOptions): Promise<RepertoireFile> {
  const outline = await outlineOf(file, options);
  const colour = options.colour ?? colourOf(outline);
  const [own, other] = [SIDES[colour], SIDES[opposite(colour)]];
  // lichess shows every chapter from White's side until it is turned, so only a mixture says whom a chapter is for.
  const isMixed = outline.orientations.size > 1 && !options.isOurs && !options.keepsEveryChapter;
  const builder = new BookBuilder(colour);
  const [written, faults, sample] = [[] as string[], [] as FileFault[], new Set<string>()];
  let [writtenBytes, otherColourChapters] = [0, 0];

  for await (const read of recordsIn(file, options)) {
    if (read.kind === 'skipped') {
      faults.push(leftOut(read, read.reason));
      continue;
    }
    const { game, warnings, line, record } = read;
    const [title, orientation] = [outline.titleOf(game.tags), orientationOf(game.tags)];
    const named = title ? `“${title}”` : 'it';
    if (isMixed && orientation === opposite(colour)) {
      otherColourChapters++;
      faults.push(leftOut(read, `${named} is for ${other}`));
      continue;
    }
    for (const warning of warnings) faults.push(warning);
    const steps = builder.add(game, title);
    let step;
    while (!(step = steps.next()).done) await options.pause?.();
    if (!step.value) faults.push({ line, reason: `Chapter ${record} asks nothing: ${named} has no move for ${own}` });
    sampleText(sample, game);

    const pgn = writeGame(game);
    written.push(pgn);
    writtenBytes += new TextEncoder().encode(pgn).length;
    if (writtenBytes > MOST_WRITTEN_BYTES) {
      const message = `As standard PGN the file is larger than the limit of ${MOST_WRITTEN_BYTES / 1e6} MB. Split it into several repertoires.`;
      throw new RepertoireError('REPERTOIRE_TOO_LARGE', message);
    }
  }

  const [book, cuts] = [builder.book(), builder.cuts()];
  if (cardsIn(book).length === 0) {
    const marked = cuts[0] ? ` that is not marked as a mistake, as ${cuts[0].move} is` : '';
    throw new RepertoireError('NO_PREPARED_MOVES', `There is no move for ${own}${marked}.${causeIn(faults)}`);
  }
  return { book, pgn: written.join(''), title: outline.title, faults, cuts, otherColourChapters, sample: [...sample] };
}
