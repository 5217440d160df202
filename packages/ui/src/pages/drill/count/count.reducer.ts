import { SQUARES_PER_QUESTION } from '@chessdrills/drills';
import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '../../../api/failure';
import { blankEntry, enter, type Entry } from '../../../count/entry';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';
import { CountActions, CountApiActions } from './count.actions';

interface CountState {
  entry: Entry;
  report: 'none' | 'sending' | 'filed';
  reportFailure: Failure | null;
}

const initial: CountState = { entry: blankEntry(SQUARES_PER_QUESTION), report: 'none', reportFailure: null };

export const count = createFeature({
  name: 'count',
  reducer: createReducer(
    initial,
    on(SittingActions.opened, SittingActions.returned, SittingApiActions.questionOpened, () => initial),
    on(CountActions.entered, (state, { input }) => ({ ...state, entry: enter(state.entry, input) })),
    on(CountActions.reported, (state): CountState => ({ ...state, report: 'sending', reportFailure: null })),
    on(CountApiActions.reportFiled, (state): CountState => ({ ...state, report: 'filed' })),
    on(CountApiActions.reportFailed, (state, { failure }): CountState => ({
      ...state,
      report: 'none',
      reportFailure: failure,
    })),
  ),
});
