import { createActionGroup, createFeature, createReducer, on, props } from '@ngrx/store';
import { blankEntry, enter, type EntryInput } from '../../../count/entry';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';

export const WholeBoardActions = createActionGroup({
  source: 'Whole Board Page',
  events: { entered: props<{ input: EntryInput }>() },
});

/** The entry's squares are in reading order. */
const initial = { entry: blankEntry(0) };

export const wholeBoard = createFeature({
  name: 'wholeBoard',
  reducer: createReducer(
    initial,
    on(SittingActions.left, () => initial),
    on(SittingApiActions.questionOpened, (_, { question }) =>
      question.drill === 'board' ? { entry: blankEntry(question.squares.length) } : initial,
    ),
    on(WholeBoardActions.entered, ({ entry }, { input }) => ({ entry: enter(entry, input) })),
  ),
});
