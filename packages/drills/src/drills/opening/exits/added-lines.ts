// An answer that a player adds is one more chapter of the PGN, so whatever carries the PGN carries it.
import { positionFromFen } from '@chessdrills/chess';
import { writeGame } from '@chessdrills/chess/pgn';
import { INITIAL_FEN } from 'chessops/fen';
import { extend, Node, parsePgn, type PgnNodeData } from 'chessops/pgn';
import { DrillError } from '../../../drill-error';
import { cardKey, indexIn, positionIn, type Book, type BookPosition } from '../book';
import { MOST_WRITTEN_BYTES, REPERTOIRE_LIMITS } from '../limits';
import { keysAlong, type Line } from '../line';

const TITLE = 'Added answers';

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
    const [game] = chapter.startsWith(`[Event "${TITLE}"]`) ? parsePgn(chapter) : [];
    const moves = [...(game?.moves.mainline() ?? [])].map(({ san }) => san);
    const line = { startFen: game?.headers.get('FEN') ?? INITIAL_FEN, moves };
    if (game && !moves.includes('--') && chapterFor(line) === chapter) added.push(line);
    else original.push(chapter);
  }
  return { original: original.join(''), added };
}

/** A new book, as what is derived from one is cached by its identity. The same book if it has every move already. */
function bookWith(book: Book, line: Line): Book {
  const keys = keysAlong(line);
  const has = (ply: number) => positionIn(book, keys[ply] ?? '')?.moves.some(({ san }) => san === line.moves[ply]);
  if (line.moves.every((_, ply) => has(ply))) return book;

  const [positions, chapter, fresh] = [[...book.positions], book.chapters.length, new Map<string, number>()];
  const placeOf = (key: string) =>
    indexIn(book, key) ?? fresh.get(key) ?? (fresh.set(key, positions.length), positions.push(blank(key)) - 1);
  const blank = (key: string): BookPosition => ({ key, chapter, moves: [] });
  const at = placeOf(cardKey(positionFromFen(line.startFen)));
  for (const [ply, san] of line.moves.entries()) {
    const [from, to] = [placeOf(keys[ply] ?? ''), placeOf(keys[ply + 1] ?? '')];
    const old = positions[from];
    if (!old || old.moves.some((move) => move.san === san)) continue;
    positions[from] = {
      ...old,
      chapter: old.moves.length > 0 ? old.chapter : chapter,
      moves: [...old.moves, { san, to }],
      mistakes: old.mistakes?.filter((move) => move.san !== san),
    };
  }
  const isKnownStart = book.starts.some((start) => start.at === at);
  const starts = isKnownStart ? book.starts : [...book.starts, { fen: line.startFen, at }];
  return { ...book, chapters: [...book.chapters, TITLE], starts, positions };
}

/** The lines are legal. One that the repertoire has already changes nothing. */
export function withLines(stored: Lines, lines: Line[]): Lines {
  let { book, pgn } = stored;
  for (const line of lines) {
    const grown = bookWith(book, line);
    if (grown !== book) [book, pgn] = [grown, pgn + chapterFor(line)];
  }
  const { positions, chapters } = REPERTOIRE_LIMITS;
  const isTooLong = () => new TextEncoder().encode(pgn).length > MOST_WRITTEN_BYTES;
  if (book !== stored.book && (book.positions.length > positions || book.chapters.length > chapters || isTooLong())) {
    throw new DrillError('unable', 'REPERTOIRE_TOO_LARGE', 'This repertoire is full. Split it into several.');
  }
  return { book, pgn };
}
