import { positionFromFen, readMove, whyImpossible } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { DrillError } from '../drill-error';
import { compareLines, type Judgement } from './judgement';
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
  const [rival = reading.san] = favourite.moves;
  if (rival === reading.san) return { engine: open.engine, ...compareLines(fen, favourite, favourite) };

  // One search of both moves takes them to the same depth.
  const { lines } = await engine.search({ fen, nodes: (nodes * 2) / 3, among: [rival, reading.san], lines: 2 }, signal);
  const played =
    lines.find(({ moves }) => moves[0] === reading.san) ??
    (await engine.search({ fen, nodes: nodes / 3, among: [reading.san] }, signal)).lines[0];
  return { engine: open.engine, ...compareLines(fen, played, lines[0]) };
}
