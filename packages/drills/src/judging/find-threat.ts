import {
  afterPassing,
  cutLine,
  DROPS,
  hangingPieces,
  positionFromFen,
  winningChances,
  type Ply,
} from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { makeFen } from 'chessops/fen';
import { explainThreat } from './explain-threat';
import { NODES, type SearchOptions } from './nodes';
import type { Refutation } from './schemas';

/** Where the game is as good as decided, chances hardly move, so a threat is told by this many centipawns. */
const CLEAR_GAIN = 200;

/** Saving a piece lowers the player's chances too, and is no threat unless the next move wins something. */
function onlyEscapes([first, , next]: Ply[]): boolean {
  const wins = (ply?: Ply) => ply?.captured ?? ply?.move.promotion;
  return Boolean(first && !wins(first) && !wins(next) && hangingPieces(first.before)?.has(first.move.from));
}

/** What the opponent of the side to move would win with a free move. Undefined if nothing, and in check. */
export async function findThreat(
  engine: Engine,
  fen: string,
  { nodes = NODES.threat, signal }: SearchOptions = {},
): Promise<Refutation | undefined> {
  const position = positionFromFen(fen);
  const passed = afterPassing(position);
  if (!passed || !position.hasDests()) return undefined;
  const [free] = (await engine.search({ fen: makeFen(passed.toSetup()), nodes: nodes / 2 }, signal)).lines;
  const { gain, mates, plies } = cutLine(passed, free.moves);
  if (!mates) {
    if (gain <= 0 || onlyEscapes(plies)) return undefined;
    const [{ score }] = (await engine.search({ fen, nodes: nodes / 2 }, signal)).lines;
    const isClear = 'cp' in score && 'cp' in free.score && score.cp + free.score.cp >= CLEAR_GAIN;
    if (!isClear && winningChances(score) + winningChances(free.score) < DROPS.mistake) return undefined;
  }
  return explainThreat({ fen, line: free.moves });
}
