export * from './generated/chessdrills/ranking/v1/ranking';
export * from './generated/chessdrills/ranking/v1/admin';
export * from './generated/chessdrills/ranking/v1/events';
export * from './generated/chessdrills/ranking/v1/replay';
export * from './generated/chessdrills/ranking/v1/list';
export * from './generated/chessdrills/ranking/v1/history';
export * from './generated/chessdrills/ranking/v1/replay_types';
export * from './generated/chessdrills/ranking/v1/study';
