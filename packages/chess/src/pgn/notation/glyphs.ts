import { DASH, withHyphens } from './dashes';

/** The spellings of each numeric annotation glyph. `²`, `³`, `µ`, `÷` and `©` come from ChessBase's symbol font, and `D` is Scid's diagram. */
const SPELLINGS: Record<number, string> = {
  1: '!',
  2: '?',
  3: '!! !!! ‼',
  4: '?? ??? ⁇',
  5: '!? ⁉',
  6: '?! ⁈',
  7: '□',
  10: '=',
  13: '∞ ~ ÷',
  14: '+= +/= ⩲ ²',
  15: '=+ =/+ ⩱ ³',
  16: '+/- ±',
  17: '-/+ ∓ µ',
  18: '+- +--',
  19: '-+ --+',
  22: '⨀ ⊙',
  32: '⟳',
  36: '↑',
  40: '→',
  44: '=/∞ =∞ ∞/= =/~ ⯹ ©',
  132: '⇆ ⇄',
  138: '⨁ ⊕',
  140: '∆ Δ △',
  142: '⌓ >= ≥',
  143: '<= ≤',
  145: 'RR',
  146: 'N TN',
  201: 'D',
};

const NUMBERS = new Map(
  Object.entries(SPELLINGS).flatMap(([nag, spellings]) => spellings.split(' ').map((text) => [text, Number(nag)])),
);

// A word stands alone, so that `Dd4`, `D-d4` and `D:d4` remain moves in another language.
const ALONE = `(?![\\p{L}\\d]|(?:[:×]|${DASH})[a-h])`;

const patterns = [...NUMBERS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((text) => (/\w/.test(text) ? `${text}${ALONE}` : text.replace(/[+?]/g, '\\$&').replaceAll('-', DASH)));
const ANY = `(?:${patterns.join('|')})`;

export const GLYPH = new RegExp(`\\$\\d{1,4}(?!\\d)|${ANY}|\\(${ANY}\\)`, 'uy');

/** The number of a glyph that `GLYPH` matched. */
export function glyphNumber(text: string): number {
  return NUMBERS.get(withHyphens(text).replace(/[()]/g, '')) ?? Number(text.slice(1));
}

/** A glyph's usual sign, or its number as PGN writes it. */
export function glyphText(nag: number): string {
  return SPELLINGS[nag]?.split(' ')[0] ?? `$${nag}`;
}
