import { LEVELS } from '@chessdrills/drills';
import type { SquareName } from 'chessops';
import { askedSquareMessage, plainAskedSquare } from '../asked-square';
import { present } from '../present';
import { IDEA } from '../spellings';
import { SAME, type DrillCodec } from './codec';

export const count: DrillCodec<'count'> = {
  options: SAME,
  prompt: SAME,

  solution: {
    encode: ({ solution }) => ({
      squares: solution.map(({ given, pieces, ...asked }) => ({
        asked: askedSquareMessage(asked),
        given,
        pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.value(piece.idea) })),
      })),
    }),
    decode: ({ squares }) => ({
      solution: squares.map(({ asked, given, pieces }) => ({
        ...plainAskedSquare(present(asked)),
        given: present(given),
        pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.word(piece.idea) })),
      })),
    }),
  },

  facts: {
    encode: ({ fen, squares, source, level, given }) => ({
      question: { fen, squares: squares.map(askedSquareMessage), source },
      level,
      given,
    }),
    decode({ question, level, given }) {
      const { fen, squares, source } = present(question);
      const known = LEVELS.find((each) => each === level);
      return { fen, source, squares: squares.map(plainAskedSquare<SquareName>), given, level: known };
    },
  },
};

export const board: DrillCodec<'board'> = { ...count, options: SAME };
