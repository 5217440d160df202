import { positionFromFen, readMove, whyImpossible } from '@chessdrills/chess';
import type { Chess } from 'chessops';
import { makeFen } from 'chessops/fen';
import { UnsearchableError, type Search } from './engine';

/** Stockfish trusts its input, and crashes on a position that no game could reach. */
export function searchablePosition(fen: string): Chess {
  const fault = whyImpossible(fen);
  if (fault) throw new UnsearchableError(fault);
  return positionFromFen(fen);
}

/** Written from the parsed position and moves, so no text of the caller's reaches the engine. */
export function commandsFor(position: Chess, { nodes, lines = 1, among = [] }: Search): string[] {
  const moves = among.map((san) => {
    const reading = readMove(position, san);
    if ('error' in reading) throw new UnsearchableError(reading.error);
    return reading.uci;
  });
  const count = (value: number) => Math.max(1, Math.trunc(value) || 1);
  // Near the fiftieth move every line would score as a draw.
  const fen = makeFen({ ...position.toSetup(), halfmoves: 0, fullmoves: 1 });
  return [
    `setoption name MultiPV value ${count(lines)}`,
    `position fen ${fen}`,
    ['go nodes', count(nodes), ...(moves.length > 0 ? ['searchmoves', ...moves] : [])].join(' '),
  ];
}
