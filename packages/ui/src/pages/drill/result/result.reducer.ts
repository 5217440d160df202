import type { Result } from '@chessdrills/drills';
import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';

export const ResultActions = createActionGroup({
  source: 'Result Page',
  events: { picked: props<{ guess: Result }>() },
});

const initial: { guess: Result | null } = { guess: null };

export const result = createFeature({
  name: 'result',
  reducer: createReducer(
    initial,
    on(SittingActions.left, SittingApiActions.questionOpened, () => initial),
    on(ResultActions.picked, (_, { guess }) => ({ guess })),
  ),
});
