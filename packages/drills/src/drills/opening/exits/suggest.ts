import { readFen, whyImpossible } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { DrillError } from '../../../drill-error';
import { NODES } from '../../../judging/nodes';
import { cardKey } from '../book';
import type { OpeningNames } from '../named-lines';
import type { MoveSuggestions } from './schemas';

const MOST_MASTER_MOVES = 3;

/** What a player might answer in a position. The named lines still help while the engine is down. */
export async function suggestMoves(engine: Engine, names: OpeningNames, fen: string): Promise<MoveSuggestions> {
  const reading = readFen(fen);
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const fault = whyImpossible(fen);
  if (fault) throw new DrillError('invalid', 'IMPOSSIBLE_POSITION', `No game could reach that position: ${fault}.`);
  const found = await engine.search({ fen, nodes: NODES.judge }).catch(() => undefined);
  return {
    engineMove: found?.lines[0].moves[0],
    masters: names.movesIn(cardKey(reading.position)).slice(0, MOST_MASTER_MOVES),
  };
}
