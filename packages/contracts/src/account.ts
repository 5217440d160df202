export * from './generated/chessdrills/account/v1/account';
export * from './generated/chessdrills/account/v1/events';
export * from './generated/chessdrills/account/v1/members';
export * from './generated/chessdrills/account/v1/audit';
export * from './generated/chessdrills/account/v1/keys';
export * from './generated/chessdrills/account/v1/app';
export * from './generated/chessdrills/account/v1/about';
export * from './generated/chessdrills/account/v1/upkeep';
