import type { ChessServiceImplementation } from '@chessdrills/contracts/analysis';
import type { Called } from '@chessdrills/runtime';

export function chessRpc(): ChessServiceImplementation<Called> {
  return {};
}
