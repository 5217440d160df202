import type { Motif } from '@chessdrills/chess';
import {
  COLORS,
  makeSquare,
  type Board,
  type ByColor,
  type Color,
  type Role,
  type Square,
  type SquareName,
} from 'chessops';
import type { Idea } from '../drills/count/question';

/** One sentence as data, from which any language can be written. */
export interface Explanation<Code extends string = string> {
  /** It is stored and published, so its meaning never changes. */
  code: Code;
  /** A list is several slots of one name, in order. */
  slots: Slot[];
}

/** A piece has a square, a colour and a role. A side's count has a colour and a number. Anything else has one field. */
export interface Slot {
  name: string;
  square?: SquareName;
  color?: Color;
  role?: Role;
  move?: string;
  number?: number;
  term?: string;
}

export interface PlacedPiece {
  square: SquareName;
  color: Color;
  role: Role;
}

export function placed(board: Board, square: Square): PlacedPiece {
  const piece = board.get(square);
  if (!piece) throw new Error(`An explanation names a piece on ${makeSquare(square)}, which is empty`);
  return { square: makeSquare(square), color: piece.color, role: piece.role };
}

const pieces = (list: PlacedPiece[]) => list;
const squares = (list: SquareName[]) => list.map((square) => ({ square }));
const moves = (list: string[]) => list.map((move) => ({ move }));

/** What each format takes, and the slots that hold it. `english.ts` has how each is written. */
const FORMATS = {
  piece: (piece: PlacedPiece) => [piece],
  pieces,
  material: pieces,
  square: (square: SquareName) => [{ square }],
  squares,
  anySquare: squares,
  move: (move: string) => [{ move }],
  line: moves,
  anyMove: moves,
  number: (number: number) => [{ number }],
  times: (number: number) => [{ number }],
  percent: (number: number) => [{ number }],
  counts: (counts: ByColor<number>) => COLORS.map((color) => ({ color, number: counts[color] })),
  side: (color: Color) => [{ color }],
  role: (role: Role) => [{ role }],
  roles: (role: Role) => [{ role }],
  idea: (term: Idea) => [{ term }],
  motif: (term: Motif) => [{ term }],
};
export type Format = keyof typeof FORMATS;

/**
 * A whole sentence for each code. `{pinners:pieces}` is a slot's name and format, and `{square}` is short for
 * `{square:square}`. `{pinners:does|do}` is the word that agrees with a list of one, or of more.
 */
export type Sentences<Code extends string = string> = Record<Code, string>;
export const PLACEHOLDER = /\{(\w+)(?::([^}]+))?\}/g;

type Placeholders<Text> = Text extends `${string}{${infer First}}${infer Rest}` ? First | Placeholders<Rest> : never;
type NameIn<Placeholder> = Placeholder extends `${infer Name}:${string}` ? Name : Placeholder;
type FormatIn<Placeholder> = Placeholder extends `${string}:${infer Name}` ? Name : Placeholder;
type ValueOf<Name> = Name extends Format ? Parameters<(typeof FORMATS)[Name]>[0] : never;

/** What a sentence needs. A format that does not exist takes `never`, so it fails to compile. */
type Values<Text> = {
  [Each in Exclude<Placeholders<Text>, `${string}|${string}`> as NameIn<Each> & string]: ValueOf<FormatIn<Each>>;
};

const isFormat = (name: string): name is Format => name in FORMATS;

/** Makes explanations of these codes only. Each keeps the slots that its sentence names, in that order. */
export function explainer<Table extends Sentences>(sentences: Table) {
  return <Code extends keyof Table & string>(code: Code, values: Values<Table[Code]>): Explanation<Code> => {
    const slots = new Map<string, Slot[]>();
    for (const [, name = '', format = name] of String(sentences[code]).matchAll(PLACEHOLDER)) {
      if (!isFormat(format)) continue;
      // `Values` has paired each name with its format, which TypeScript cannot follow through the text.
      const filled = FORMATS[format](values[name as keyof typeof values] as never).map((slot) => ({ name, ...slot }));
      slots.set(name, filled);
    }
    return { code, slots: [...slots.values()].flat() };
  };
}
