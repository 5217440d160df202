import { EngineFailure } from '@chessdrills/engine';
import type { Failure } from '../api/failure';

/** What to tell the player when an analysis fails. */
export function analysisFailure(error: unknown): Failure {
  if (error instanceof EngineFailure) {
    return { outage: false, reason: 'ENGINE_UNAVAILABLE', detail: 'The engine could not be loaded or run.' };
  }
  console.error(error);
  return { outage: false, reason: null, detail: 'Something went wrong in the analysis.' };
}
