import { positionFromFen } from '@chessdrills/chess';
import { makeSquare, parseSquare, squareFile, squareRank, SquareSet } from 'chessops';
import type { AskedSquare, CountQuestion, Idea } from '../count/question';
import { solveSquares } from '../count/squares';
import type { Pool } from '../../positions/pool';
import { questionFen } from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import { withPlainCounts } from './plain';

const QUADRANT_SQUARES = 16;
export const isQuadrant = (squares: AskedSquare[]) => squares.length <= QUADRANT_SQUARES;

/** Any quiet position will do, so it borrows those of count the square. */
export const BOARD_POOL: Pool = { shares: { direct: 30, xray: 40, pin: 30 } };

function quadrantOf({ square }: AskedSquare): number {
  const index = parseSquare(square);
  return (squareFile(index) >> 2) + 2 * (squareRank(index) >> 2);
}

/** A quadrant is likelier the more there is to count in it. One with the idea to train comes first. */
function oneQuadrant(squares: AskedSquare[], random: Random, idea?: Idea): AskedSquare[] {
  const quadrants = [0, 1, 2, 3].map((number) => squares.filter((asked) => quadrantOf(asked) === number));
  const toCount = (quadrant: AskedSquare[]) => quadrant.reduce((sum, { white, black }) => sum + white + black, 0);
  const drawn = shuffled(quadrants, random, toCount);
  return drawn.find((quadrant) => idea && quadrant.some(({ ideas }) => ideas.includes(idea))) ?? drawn[0] ?? squares;
}

/** Its squares go from a1 to h8. */
export function makeBoardQuestion(fen: string, quadrant: boolean, random: Random, idea?: Idea): CountQuestion {
  const position = positionFromFen(fen);
  const names = [...SquareSet.full().diff(position.board.king)].map(makeSquare);
  const squares = withPlainCounts(position, solveSquares(position, names));
  return { fen: questionFen(position), squares: quadrant ? oneQuadrant(squares, random, idea) : squares };
}
