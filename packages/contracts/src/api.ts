export * from './generated/chessdrills/api/v1/analysis';
// Each file with a stream declares this.
export type { ServerStreamingMethodResult } from './generated/chessdrills/api/v1/analysis';
export * from './generated/chessdrills/api/v1/drill';
export * from './generated/chessdrills/api/v1/events';
export * from './generated/chessdrills/api/v1/game_imports';
export * from './generated/chessdrills/api/v1/history';
export * from './generated/chessdrills/api/v1/my_games';
export * from './generated/chessdrills/api/v1/openings';
export * from './generated/chessdrills/api/v1/ranking';
export * from './generated/chessdrills/api/v1/replay';
export * from './generated/chessdrills/api/v1/sets';
export * from './generated/google/rpc/error_details';
export { Status as RichStatus } from './generated/google/rpc/status';

/** The trailer that carries a refusal's stable reason. */
export const REASON_TRAILER = 'chessdrills-reason';
/** With the reason RATE_LIMITED, the trailer that says how many seconds to wait. */
export const RETRY_TRAILER = 'retry-after';
