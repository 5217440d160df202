import type { Color, Position } from 'chessops';
import { makeFen } from 'chessops/fen';

export interface BookMove {
  san: string;
  /** The position that it leads to, by its index. */
  to: number;
  comment?: string;
}

export interface BookPosition {
  key: string;
  /** The title of the first chapter that has a move here, by its index. */
  chapter: number;
  /** The main line first. */
  moves: BookMove[];
  /** The player's moves that the file warns against. */
  mistakes?: Omit<BookMove, 'to'>[];
}

/** A repertoire as a graph of positions, so that transpositions meet. It is stored as JSON. */
export interface Book {
  colour: Color;
  chapters: string[];
  starts: { fen: string; at: number; comment?: string }[];
  positions: BookPosition[];
}

/** A repertoire that a player studies. */
export interface Study {
  id: string;
  book: Book;
  /** It was uploaded, so its positions are the player's own. */
  isPrivate: boolean;
}

/** Names a position whatever the order of moves: a FEN without the counters. Progress is stored under it. */
export function cardKey(position: Position): string {
  return makeFen(position.toSetup(), { epd: true });
}

export function turnAt({ key }: Pick<BookPosition, 'key'>): Color {
  return key.includes(' w ') ? 'white' : 'black';
}

export function isCard(book: Book, position: BookPosition): boolean {
  return position.moves.length > 0 && turnAt(position) === book.colour;
}

export function cardsIn(book: Book): string[] {
  return book.positions.filter((position) => isCard(book, position)).map(({ key }) => key);
}

const indexes = new WeakMap<Book, Map<string, number>>();

export function indexIn(book: Book, key: string): number | undefined {
  if (!indexes.has(book)) indexes.set(book, new Map(book.positions.map((position, index) => [position.key, index])));
  return indexes.get(book)?.get(key);
}

export function positionIn(book: Book, key: string): BookPosition | undefined {
  const index = indexIn(book, key);
  return index === undefined ? undefined : book.positions[index];
}

/** The player's prepared moves in a position. */
export function preparedIn(book: Book, key: string): BookMove[] {
  const position = positionIn(book, key);
  return position && isCard(book, position) ? position.moves : [];
}
