import { inject, InjectionToken } from '@angular/core';
import { UciEngine, type Engine, type Launch } from '@chessdrills/engine';
import { stockfishWorker } from '@chessdrills/engine/worker';
import { STOCKFISH_FOLDER } from './stockfish-folder';

/** The practice app as one file provides its own. */
export const ENGINE_LAUNCH = new InjectionToken<Launch>('EngineLaunch', {
  factory: () => stockfishWorker(`${STOCKFISH_FOLDER}/stockfish-19-lite-single.js`),
});

/** The tab's one engine. Its files are not fetched until the first search. */
export const ENGINE = new InjectionToken<Engine>('Engine', { factory: () => new UciEngine(inject(ENGINE_LAUNCH)) });
