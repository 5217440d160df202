export * from './generated/chessdrills/ranking/v1/ranking';
export * from './generated/chessdrills/ranking/v1/admin';
export * from './generated/chessdrills/ranking/v1/events';
export * from './generated/chessdrills/ranking/v1/points';
export * from './generated/chessdrills/ranking/v1/replay';
