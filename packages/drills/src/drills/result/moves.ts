import { positionFromFen } from '@chessdrills/chess';
import type { Position } from 'chessops';
import { parseSan } from 'chessops/san';
import { questionFen } from '../../positions/game-positions';
import { readLeadUp } from '../count/see-ahead';
import type { ResultQuestion } from './make-question';

/** The moves before and after a question. An answer keeps them, so that a retry needs no library. */
export type GameMoves = Pick<ResultQuestion, 'leadUpFen' | 'leadUp' | 'ending'>;

/** Undefined for a result that an older practice app kept. */
export function movesOf({ leadUpFen, leadUp = [], ending = [] }: Partial<GameMoves>): GameMoves | undefined {
  return leadUpFen && ending.length > 0 ? { leadUpFen, leadUp, ending } : undefined;
}

/** The game's last position. Undefined unless every move is legal. */
export function lastFen(fen: string, ending: string[]): string | undefined {
  const position = positionFromFen(fen);
  for (const san of ending) {
    const move = parseSan(position, san);
    if (!move) return undefined;
    position.play(move);
  }
  return questionFen(position);
}

/** As another device gave them. Undefined unless they lead to the position and can be played on from it. */
export function readMoves(given: Partial<GameMoves>, position: Position): GameMoves | undefined {
  const [moves, fen] = [movesOf(given), questionFen(position)];
  if (!moves || !lastFen(fen, moves.ending)) return undefined;
  const leadUp = moves.leadUp.length > 0 ? readLeadUp(moves, position) : { leadUpFen: fen, leadUp: [] };
  return leadUp && { ...leadUp, ending: moves.ending };
}
