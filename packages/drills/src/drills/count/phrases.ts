import { listed } from '@chessdrills/chess';
import { makeSquare, squareFile, squareRank, SquareSet, type Board, type Square } from 'chessops';

/** Words, with the pieces that they name. */
export interface Phrase {
  text: string;
  named: Square[];
}

/** In a phrase, a square or a set of squares stands for the pieces there. */
type Part = Phrase | string | Square | SquareSet;
export type Say = (words: TemplateStringsArray, ...parts: Part[]) => Phrase;

/** A template tag that names pieces, as in "the knight on c6". Several are listed outwards from `viewpoint`. */
export function speaker(board: Board, viewpoint: Square): Say {
  const distance = (square: Square) =>
    Math.hypot(squareFile(square) - squareFile(viewpoint), squareRank(square) - squareRank(viewpoint));
  const phraseOf = (part: Part): Phrase => {
    if (typeof part === 'string') return { text: part, named: [] };
    if (typeof part !== 'number' && !(part instanceof SquareSet)) return part;
    const named = typeof part === 'number' ? [part] : [...part].sort((a, b) => distance(a) - distance(b));
    return { text: listed(named.map((square) => `the ${board.getRole(square)} on ${makeSquare(square)}`)), named };
  };
  return (words, ...parts) => {
    const phrases = parts.map(phraseOf);
    return {
      text: words.map((word, index) => word + (phrases[index]?.text ?? '')).join(''),
      named: phrases.flatMap(({ named }) => named),
    };
  };
}
