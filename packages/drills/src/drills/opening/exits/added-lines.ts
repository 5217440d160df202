// An answer that a player adds is one more chapter of the PGN, so whatever carries the PGN carries it.
import { writeGame } from '@chessdrills/chess/pgn';
import { INITIAL_FEN } from 'chessops/fen';
import { extend, Node, parsePgn, type PgnNodeData } from 'chessops/pgn';
import { DrillError } from '../../../drill-error';
import { positionIn, type Book } from '../book';
import { MOST_WRITTEN_BYTES, REPERTOIRE_LIMITS } from '../limits';
import { keysAlong, type Line } from '../line';

const TITLE = 'Added answers';
const { addedLines, addedPlies } = REPERTOIRE_LIMITS;
/** More than the tags and the moves of the longest line take. */
const MOST_CHARACTERS = 2_000;

/** What is stored of a repertoire's moves. */
export interface Lines {
  book: Book;
  pgn: string;
}

/** Whether the player added the move in this position. It may come from their games, which are private. */
export function isAdded(book: Book, key: string): boolean {
  const position = positionIn(book, key);
  return position !== undefined && book.chapters[position.chapter] === TITLE;
}

function chapterFor({ startFen, moves }: Line): string {
  const tags = new Map([
    ['Event', TITLE],
    ['ChapterName', TITLE],
  ]);
  if (startFen !== INITIAL_FEN) tags.set('SetUp', '1').set('FEN', startFen);
  const tree = new Node<PgnNodeData>();
  extend(
    tree,
    moves.map((san) => ({ san })),
  );
  return writeGame({ tags, tree, comments: [] });
}

/** A repertoire's own PGN, as it was made and what was added to it. A chapter that was edited since counts as made. */
export function splitAdded(pgn: string): { original: string; added: Line[] } {
  const [original, added] = [[] as string[], [] as Line[]];
  for (const chapter of pgn.split(/(?<=\n\n)(?=\[Event )/)) {
    const mayBeAdded = added.length < addedLines && chapter.length < MOST_CHARACTERS;
    const [game] = mayBeAdded && chapter.startsWith(`[Event "${TITLE}"]`) ? parsePgn(chapter) : [];
    const moves = [...(game?.moves.mainline() ?? [])].map(({ san }) => san);
    const line = { startFen: game?.headers.get('FEN') ?? INITIAL_FEN, moves };
    if (game && moves.length <= addedPlies && !moves.includes('--') && chapterFor(line) === chapter) added.push(line);
    else original.push(chapter);
  }
  return { original: original.join(''), added };
}

/** Adds a line's missing moves to a book and to its index of positions. Returns whether it had any. */
function grow(book: Book, index: Map<string, number>, line: Line): boolean {
  const [{ positions, starts, chapters }, chapter] = [book, book.chapters.length];
  const places = keysAlong(line).map((key) => {
    const at = index.get(key) ?? positions.push({ key, chapter, moves: [] }) - 1;
    index.set(key, at);
    return at;
  });
  let hasGrown = false;
  for (const [ply, san] of line.moves.entries()) {
    const [from = 0, to = 0] = places.slice(ply);
    const old = positions[from];
    if (!old || old.moves.some((move) => move.san === san)) continue;
    hasGrown = true;
    positions[from] = {
      ...old,
      chapter: old.moves.length > 0 ? old.chapter : chapter,
      moves: [...old.moves, { san, to }],
      mistakes: old.mistakes?.filter((move) => move.san !== san),
    };
  }
  if (!hasGrown) return false;
  const [at = 0] = places;
  if (!starts.some((start) => start.at === at)) starts.push({ fen: line.startFen, at });
  chapters.push(TITLE);
  return true;
}

function isWithinLimits({ book, pgn }: Lines): boolean {
  return (
    book.positions.length <= REPERTOIRE_LIMITS.positions &&
    book.chapters.length <= REPERTOIRE_LIMITS.chapters &&
    book.chapters.filter((title) => title === TITLE).length <= addedLines &&
    new TextEncoder().encode(pgn).length <= MOST_WRITTEN_BYTES
  );
}

/** The lines are legal. One that the repertoire has already changes nothing. */
export function withLines(stored: Lines, lines: Line[]): Lines {
  // A copy, as what is derived from a book is cached by its identity.
  const { positions, starts, chapters } = stored.book;
  const book = { ...stored.book, positions: [...positions], starts: [...starts], chapters: [...chapters] };
  const index = new Map(positions.map(({ key }, at) => [key, at]));
  const fresh = lines.filter((line) => line.moves.length > 0 && grow(book, index, line));
  if (fresh.length === 0) return { book: stored.book, pgn: stored.pgn };
  const grown = { book, pgn: stored.pgn + fresh.map(chapterFor).join('') };
  if (isWithinLimits(grown) && fresh.every(({ moves }) => moves.length <= addedPlies)) return grown;
  throw new DrillError('unable', 'REPERTOIRE_TOO_LARGE', 'This repertoire has no room for that line.');
}
