export { duplicateKey } from './duplicate-key';
export { PgnFileError } from './file-error';
export { unpack } from './file/unpack';
export type { Game, GameRecord, GameResult, Warning } from './game';
export { lineToGameTree, MOST_MOVES, toGameTree, type TreeReading, writeGameTree } from './game-tree';
export { LIMITS, type Limits } from './limits';
export { plainText } from './plain-text';
export { readGames, type ReadOptions } from './read-games';
export { writeGame } from './write-game';
