import { afterAll } from '@jest/globals';
import { UciEngine } from '@chessdrills/engine';
import { stockfishProcess } from '@chessdrills/engine/child-process';

export const STOCKFISH = 'node_modules/stockfish/bin/stockfish-19-lite-single.js';

/** The real engine, for the tests of one file. */
export function stockfish() {
  const engine = new UciEngine(stockfishProcess(STOCKFISH));
  afterAll(() => engine.close());
  return engine;
}
