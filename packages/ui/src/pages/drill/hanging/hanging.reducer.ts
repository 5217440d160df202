import { createActionGroup, createFeature, createReducer, emptyProps, on, props } from '@ngrx/store';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';

export const HangingActions = createActionGroup({
  source: 'Hanging Page',
  events: {
    toggled: props<{ square: string }>(),
    noneToggled: emptyProps(),
    typed: props<{ typed: string }>(),
  },
});

export interface Ticks {
  /** Empty says that nothing hangs. Null has said nothing yet. */
  ticked: string[] | null;
  /** A file that waits for its rank, or a square that turned out to have nothing to tick. */
  typed: string;
}

const initial: Ticks = { ticked: null, typed: '' };

export const hanging = createFeature({
  name: 'hanging',
  reducer: createReducer(
    initial,
    on(SittingActions.left, SittingApiActions.questionOpened, () => initial),
    on(HangingActions.toggled, (state, { square }) => {
      const before = state.ticked ?? [];
      const ticked = before.includes(square) ? before.filter((other) => other !== square) : [...before, square];
      return { ticked: ticked.length ? ticked : null, typed: '' };
    }),
    on(HangingActions.noneToggled, ({ ticked }) => ({ ticked: ticked?.length === 0 ? null : [], typed: '' })),
    on(HangingActions.typed, (state, { typed }) => ({ ...state, typed })),
  ),
});
