import type { PastAnswers, ProgressReport } from '@chessdrills/contracts/http';
import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '../../api/failure';
import { ProgressPageActions, ProgressSourceActions } from './progress.actions';

interface ProgressState {
  report: ProgressReport | null;
  reportFailure: Failure | null;
  /** It stays on screen while the next loads. */
  page: PastAnswers | null;
  pageFailure: Failure | null;
}

const initial: ProgressState = { report: null, reportFailure: null, page: null, pageFailure: null };

export const progress = createFeature({
  name: 'progress',
  reducer: createReducer(
    initial,
    on(ProgressPageActions.opened, ProgressPageActions.left, () => initial),
    on(ProgressSourceActions.reportLoaded, (state, { report }) => ({ ...state, report, reportFailure: null })),
    on(ProgressSourceActions.reportFailed, (state, { failure }) => ({ ...state, reportFailure: failure })),
    on(ProgressSourceActions.answersLoaded, (state, { page }) => ({ ...state, page, pageFailure: null })),
    on(ProgressSourceActions.answersFailed, (state, { failure }) => ({ ...state, pageFailure: failure })),
  ),
});
