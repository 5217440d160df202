import type { PastAnswers, PastAnswersQuery, ProgressReport } from '@chessdrills/contracts/http';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../../api/failure';

export const ProgressPageActions = createActionGroup({
  source: 'Progress Page',
  events: {
    opened: emptyProps(),
    answersWanted: props<{ query: PastAnswersQuery }>(),
    left: emptyProps(),
  },
});

export const ProgressSourceActions = createActionGroup({
  source: 'Progress Source',
  events: {
    reportLoaded: props<{ report: ProgressReport }>(),
    reportFailed: props<{ failure: Failure }>(),
    answersLoaded: props<{ page: PastAnswers }>(),
    answersFailed: props<{ failure: Failure }>(),
  },
});
