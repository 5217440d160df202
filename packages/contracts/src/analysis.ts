export * from './generated/chessdrills/analysis/v1/analysis';
export * from './generated/chessdrills/analysis/v1/library';
export * from './generated/chessdrills/analysis/v1/report';
export * from './generated/chessdrills/analysis/v1/position';
export * from './generated/chessdrills/analysis/v1/chess';
export * from './generated/chessdrills/analysis/v1/explanation';
export * from './generated/chessdrills/analysis/v1/findings';
export * from './generated/chessdrills/analysis/v1/saved';
