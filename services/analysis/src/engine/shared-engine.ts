import { UciEngine, type Engine, type Launch } from '@chessdrills/engine';
import { childProcess, stockfishProcess } from '@chessdrills/engine/child-process';
import { packagePath } from '@chessdrills/runtime';
import { Counter, Histogram } from 'prom-client';
import type { AnalysisContext } from '../settings';

const BUNDLED_ENGINE = packagePath('dist', 'cli', 'stockfish.cjs');

/** A library's games, a player's own, a position that a player gives, or a move or game sent to the API. */
export type EngineUse = 'check' | 'review' | 'question' | 'judge';

/** The engine for one piece of work, whose searches stop with its signal. */
export type EngineFor = (use: EngineUse, signal: AbortSignal) => Engine;

/** This process's one engine. Its child process starts with the first search, and ends with the service at the latest. */
export function sharedEngine({ config, logger, metrics, background }: AnalysisContext): EngineFor {
  const registers = [metrics.registry];
  const starts = new Counter({
    name: 'chessdrills_engine_starts_total',
    help: "Times that the engine's process was started",
    registers,
  });
  const failures = new Counter({
    name: 'chessdrills_engine_failures_total',
    help: 'Times that the engine died, hung or could not start',
    registers,
  });
  const searches = new Histogram({
    name: 'chessdrills_engine_search_seconds',
    help: 'Time for a search, with its wait for the engine',
    labelNames: ['use'],
    registers,
  });

  const { ENGINE_PATH, ENGINE_NICE } = config;
  const program = ENGINE_PATH ? childProcess(ENGINE_PATH, ENGINE_NICE) : stockfishProcess(BUNDLED_ENGINE, ENGINE_NICE);
  const launch: Launch = (onLine, onExit) => {
    starts.inc();
    return program(onLine, onExit);
  };
  const engine = new UciEngine(launch, {
    onFailure({ message }) {
      failures.inc();
      logger.warn({ engine: ENGINE_PATH ?? BUNDLED_ENGINE, cause: message }, 'The engine failed');
    },
  });
  background.signal.addEventListener('abort', () => engine.close());

  return (use, signal) => ({ search: (search) => engine.search(search, signal).finally(searches.startTimer({ use })) });
}
