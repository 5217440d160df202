import { readFen } from '@chessdrills/chess';
import { invalid } from '@chessdrills/runtime';

export function validPosition(fen: string) {
  const reading = readFen(fen);
  if ('error' in reading) throw invalid('INVALID_FEN', `That is not a position: ${reading.error}.`);
  return reading.position;
}
