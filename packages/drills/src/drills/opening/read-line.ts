import { readFen, readMove } from '@chessdrills/chess';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { DrillError } from '../../drill-error';
import type { Line } from './line';

/** A line as a caller gives it, in any notation, made plain. It starts from the usual position unless it says. */
export function readLine({ startFen, moves }: { startFen?: string; moves: string[] }): Line {
  const reading = readFen(startFen || INITIAL_FEN);
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const { position } = reading;
  return {
    startFen: makeFen(position.toSetup()),
    moves: moves.map((text) => {
      const move = readMove(position, text);
      if ('error' in move) throw new DrillError('invalid', 'ILLEGAL_MOVE', move.error);
      position.play(move.move);
      return move.san;
    }),
  };
}
