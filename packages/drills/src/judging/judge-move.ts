import { positionFromFen, readMove, whyImpossible } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { DrillError } from '../drill-error';
import { compareLines, compareMoves, type Judgement } from './judgement';
import { NODES, type SearchOptions } from './nodes';

export interface JudgedMove extends Judgement {
  /** The engine's name and version. */
  engine: string;
}

/** The move is in SAN or UCI. An impossible position or an illegal move is refused with a `DrillError`. */
export async function judgeMove(
  engine: Engine,
  fen: string,
  move: string,
  { nodes = NODES.judge, signal }: SearchOptions = {},
): Promise<JudgedMove> {
  const fault = whyImpossible(fen);
  if (fault) throw new DrillError('invalid', 'INVALID_FEN', `That position cannot be judged: ${fault}.`);
  const reading = readMove(positionFromFen(fen), move);
  if ('error' in reading) throw new DrillError('invalid', 'ILLEGAL_MOVE', reading.error);

  const open = await engine.search({ fen, nodes: nodes / 3 }, signal);
  const [favourite] = open.lines;
  const [best = reading.san] = favourite.moves;
  const judgement =
    best === reading.san
      ? compareLines(fen, favourite, favourite)
      : await compareMoves(engine, { fen, move: reading.san, best }, { nodes: (nodes * 2) / 3, signal });
  return { engine: open.engine, ...judgement };
}
