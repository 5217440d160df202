import type { Replay, ReplayRequest } from '@chessdrills/contracts/http';
import type { Failure } from '@chessdrills/ui/api/failure';
import { createActionGroup, emptyProps, props } from '@ngrx/store';

export const RunActions = createActionGroup({
  source: 'Replay Run',
  events: {
    requested: props<{ request: ReplayRequest }>(),
    cancelPressed: emptyProps(),
    left: emptyProps(),
    progressed: props<{ request: ReplayRequest; replay: Replay }>(),
    failed: props<{ failure: Failure }>(),
  },
});
