import { plainAskedSquare } from '@chessdrills/contracts/asked-square';
import type { SquaresSolution } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { IDEA } from '@chessdrills/contracts/spellings';

export function squaresSolutionBody({ squares }: SquaresSolution) {
  return {
    solution: squares.map(({ asked, given, pieces }) => ({
      ...plainAskedSquare(present(asked)),
      given: present(given),
      pieces: pieces.map((piece) => ({ ...piece, idea: IDEA.word(piece.idea) })),
    })),
  };
}
