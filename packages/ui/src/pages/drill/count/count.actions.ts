import type { NewReport } from '@chessdrills/contracts/http';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../../../api/failure';
import type { EntryInput } from '../../../count/entry';

export const CountActions = createActionGroup({
  source: 'Count Page',
  events: {
    entered: props<{ input: EntryInput }>(),
    submitted: emptyProps(),
    reported: props<{ report: NewReport }>(),
  },
});

export const CountApiActions = createActionGroup({
  source: 'Count API',
  events: { reportFiled: emptyProps(), reportFailed: props<{ failure: Failure }>() },
});
