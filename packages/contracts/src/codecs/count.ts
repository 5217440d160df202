import { LEVELS, type LeadUp } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { askedSquareMessage, plainAskedSquare } from '../asked-square';
import { present } from '../present';
import { IDEA } from '../spellings';
import { SAME, type DrillCodec } from './codec';

const leadUpMessage = ({ leadUpFen = '', leadUp = [] }: Partial<LeadUp>): LeadUp => ({ leadUpFen, leadUp });
const leadUpIn = ({ leadUpFen, leadUp }: LeadUp): Partial<LeadUp> => (leadUpFen ? { leadUpFen, leadUp } : {});

export const count: DrillCodec<'count'> = {
  options: SAME,
  prompt: {
    encode: ({ squares, ...prompt }) => ({ squares, ...leadUpMessage(prompt) }),
    decode: ({ squares, ...prompt }) => ({ squares, ...leadUpIn(prompt) }),
  },

  solution: {
    encode: ({ solution }) => ({
      squares: solution.map(({ given, pieces, reason, explanations, ...asked }) => ({
        asked: askedSquareMessage(asked),
        given,
        reason,
        explanations,
        pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.value(piece.idea) })),
      })),
    }),
    decode: ({ squares }) => ({
      solution: squares.map(({ asked, given, pieces, ...conclusion }) => ({
        ...conclusion,
        ...plainAskedSquare(present(asked)),
        given: present(given),
        pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.word(piece.idea) })),
      })),
    }),
  },

  facts: {
    encode: ({ fen, squares, source, level, given, ...facts }) => ({
      ...leadUpMessage(facts),
      question: { fen, squares: squares.map(askedSquareMessage), source },
      level,
      given,
    }),
    decode({ question, level, given, ...facts }) {
      const { fen, squares, source } = present(question);
      const known = LEVELS.find((each) => each === level);
      return {
        fen,
        source,
        squares: squares.map(plainAskedSquare<SquareName>),
        given,
        level: known,
        ...leadUpIn(facts),
      };
    },
  },
};

export const board: DrillCodec<'board'> = { ...count, options: SAME };
