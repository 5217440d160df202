import { askedSquareMessage } from '@chessdrills/contracts/asked-square';
import { IDEA } from '@chessdrills/contracts/spellings';
import { DRILLS, type Counts } from '@chessdrills/drills';
import type { DrillModule } from './module';

export const count: DrillModule<'count'> = {
  ranked: true,

  prompt: (question) => DRILLS.count.prompt(question),

  solution: (question, answer) => ({
    squares: DRILLS.count.explain(question, answer).solution.map(({ given, pieces, ...asked }) => ({
      asked: askedSquareMessage(asked),
      given,
      pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.value(piece.idea) })),
    })),
  }),

  facts: ({ fen, squares, source, level }, given) => ({
    question: { fen, squares: squares.map(askedSquareMessage), source },
    level: level ?? undefined,
    given: given as Record<string, Counts>,
  }),
};
