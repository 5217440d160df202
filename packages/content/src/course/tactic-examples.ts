import { playLine, positionFromFen } from '@chessdrills/chess';
import { makeFen } from 'chessops/fen';
import type { TacticDrill, TacticExample } from './tactic-levels';

const movesOf = (lines: string[]) => lines.map((line) => line.split(' '));

/** An example as the drill would hold its question. */
export function exampleQuestion(drill: TacticDrill, { fen, move, punishments, traps = [] }: TacticExample) {
  const replies = { engine: 'Stockfish', punishments: movesOf(punishments), traps: movesOf(traps) };
  if (drill === 'safe') return { ...replies, drill, fen, move };
  const start = positionFromFen(fen);
  const after = playLine(start, [move])[0]?.after ?? start;
  return { ...replies, drill, fen: makeFen(after.toSetup()), lastMove: move, previousFen: fen };
}
