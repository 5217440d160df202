import type { AskedSquare, Counts } from './analysis';
import { present } from './present';
import { IDEA } from './spellings';

interface PlainAskedSquare<Square extends string> extends Counts {
  square: Square;
  ideas: ReturnType<typeof IDEA.word>[];
  plain?: Counts;
}

export function askedSquareMessage({ square, white, black, ideas, plain }: PlainAskedSquare<string>): AskedSquare {
  return { square, counts: { white, black }, ideas: ideas.map(IDEA.value), plain };
}

export function plainAskedSquare<Square extends string>({
  square,
  counts,
  ideas,
  plain,
}: AskedSquare): PlainAskedSquare<Square> {
  return { square: square as Square, ...present(counts), ideas: ideas.map(IDEA.word), ...(plain && { plain }) };
}
