import type { Replay, ReplayRequest } from '@chessdrills/contracts/http';
import type { Failure } from '@chessdrills/ui/api/failure';
import { createFeature, createReducer, on } from '@ngrx/store';
import { RunActions } from './run.actions';

interface RunState {
  phase: 'idle' | 'working' | 'cancelled';
  request: ReplayRequest | null;
  /** The latest news of the run under way. */
  progress: Replay | null;
  /** It has outlasted one wait for its end. */
  isSlow: boolean;
  /** The last run that finished. It stays on screen while the next one works. */
  result: Replay | null;
  failure: Failure | null;
}

const initial: RunState = { phase: 'idle', request: null, progress: null, isSlow: false, result: null, failure: null };

function withNews(state: RunState, replay: Replay): RunState {
  switch (replay.state) {
    case 'done':
      return { ...initial, result: replay };
    case 'cancelled':
      return { ...state, phase: 'cancelled' };
    case 'failed':
      return { ...state, phase: 'idle', failure: { outage: false, reason: null, detail: replay.failure ?? '' } };
    default:
      return { ...state, progress: replay, isSlow: state.progress !== null };
  }
}

export const replayRun = createFeature({
  name: 'replayRun',
  reducer: createReducer(
    initial,
    on(RunActions.requested, ({ result }, { request }): RunState => ({
      ...initial,
      phase: 'working',
      request,
      result,
    })),
    on(RunActions.progressed, (state, { request, replay }) => {
      if (request === state.request) return withNews(state, replay);
      // An earlier request of a slider that is still moving is worth showing on the way.
      return replay.state === 'done' ? { ...state, result: replay } : state;
    }),
    on(RunActions.failed, (state, { failure }): RunState => ({ ...state, phase: 'idle', failure })),
    on(RunActions.cancelPressed, (state): RunState => ({ ...state, phase: 'cancelled' })),
    on(RunActions.left, () => initial),
  ),
});
