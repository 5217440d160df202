import { beginsWith, mostPlayedFirst, type NamedLine } from './named-lines';
import { searchWords } from './search-words';

/** Other names that players use, and the British spellings half typed. */
const ALSO_CALLED = new Map(
  Object.entries({
    spanish: 'ruy lopez',
    petroff: 'petrov',
    russian: 'petrov',
    volga: 'benko',
    qgd: 'queens gambit declined',
    qga: 'queens gambit accepted',
    kid: 'kings indian defense',
    kia: 'kings indian attack',
    defenc: 'defense',
    centr: 'center',
  }),
);
/** Words that people add, whether or not the table's name has them. */
const FILLERS = new Set(['the', 'opening', 'game', 'variation']);

const ECO_RANGE = /\b([A-E]\d\d)\s*\p{Pd}\s*([A-E]?)(\d\d)\b/iu;
/** A code's start needs a capital, as `e4` is a move. */
const ECO_CODE = /\b(?:[a-eA-E]\d\d|[A-E]\d)\b/;
const MOVE_NUMBER = /\d+\s*[.…]+/g;

/** Grünfeld, Gruenfeld and Grunfeld are one name, and a keyboard has many marks that pass for an apostrophe. */
const wordsOf = (text: string) =>
  searchWords(text.replace(/[‘ʼ`´]/g, '')).map((word) => word.replace(/([aou])e/g, '$1'));

interface Entry {
  line: NamedLine;
  words: string[];
  bareMoves: string[];
}

const bare = (san: string) => san.replace(/[+#!?]/g, '').replaceAll('0', 'O');

function has({ words }: Entry, word: string): boolean {
  // "Alekhine's" finds Alekhine, and "carokann" finds Caro-Kann.
  return words.some((own, at) => `${own}${words[at + 1] ?? ''}`.startsWith(word) || `${own}s` === word);
}

function ecoIn(query: string): { from: string; to: string; rest: string } {
  const range = ECO_RANGE.exec(query);
  if (range) {
    const [whole, from = '', letter, to] = range;
    return { from, to: `${letter || from[0]}${to}`, rest: query.replace(whole, ' ') };
  }
  const code = ECO_CODE.exec(query)?.[0] ?? '';
  return { from: code, to: code ? code.padEnd(3, '9') : 'E99', rest: query.replace(ECO_CODE, ' ') };
}

/** Finds lines by words of their name, ECO code or first moves, most played first. */
export function lineSearch(table: NamedLine[]): (query: string) => NamedLine[] {
  const entries = mostPlayedFirst(table).map((line) => ({
    line,
    words: wordsOf(line.name),
    bareMoves: line.moves.map(bare),
  }));

  return (query) => {
    const moves =
      query
        .replace(MOVE_NUMBER, ' ')
        .match(/[^\s,]+/g)
        ?.map(bare) ?? [];
    const played = entries.filter(({ bareMoves }) => beginsWith(bareMoves, moves));
    if (played.length > 0) return played.map(({ line }) => line);

    const { from, to, rest } = ecoIn(query);
    const typed = wordsOf(rest);
    const telling = typed.filter((word) => !FILLERS.has(word));
    if (!from && typed.length === 0) return [];
    const wanted = (telling.length > 0 ? telling : typed).map((word) => ({
      word,
      otherwise: wordsOf(ALSO_CALLED.get(word) ?? word),
    }));
    return entries
      .filter(({ line: { eco } }) => eco >= from.toUpperCase() && eco <= to.toUpperCase())
      .filter((entry) =>
        wanted.every(({ word, otherwise }) => has(entry, word) || otherwise.every((w) => has(entry, w))),
      )
      .map(({ line }) => line);
  };
}
