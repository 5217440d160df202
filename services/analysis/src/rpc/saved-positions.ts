import type { SavedPositionServiceImplementation } from '@chessdrills/contracts/analysis';
import type { Called, ServiceContext } from '@chessdrills/runtime';

export function savedPositionsRpc(_context: ServiceContext): SavedPositionServiceImplementation<Called> {
  return {};
}
