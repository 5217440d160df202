import stockfish from 'stockfish/package.json';

/** Where `assets` in angular.json puts the engine's files. The version is in the name, so browsers may keep them for good. */
export const STOCKFISH_FOLDER = `stockfish-${stockfish.version}`;
