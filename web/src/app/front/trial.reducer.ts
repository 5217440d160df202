import type { SquareSolution } from '@chessdrills/contracts/http';
import { countError, explainSquare, isRetired, retiredAmong } from '@chessdrills/drills';
import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { blankEntry, enter, isComplete, toAnswer, type Entry } from '@chessdrills/ui/count/entry';
import { entryMarks, firstMiss, solutionMarks } from '@chessdrills/ui/count/marks';
import { FrontPageActions } from './front.actions';
import { SAMPLES, type Sample } from './samples';

/** A visitor's try at the drill, marked in the browser. */
interface TrialState {
  /** Those that are not retired. With none left, there is nothing to try. */
  samples: Sample[];
  sample: Sample;
  entry: Entry;
  verdict: { error: number; solution: SquareSolution[] } | null;
  shown: number;
}

function begin(samples: Sample[], sample = samples[0] ?? SAMPLES[0]): TrialState {
  return { samples, sample, entry: blankEntry(sample.squares.length), verdict: null, shown: 0 };
}

function mark(state: TrialState): TrialState {
  const { fen, squares } = state.sample;
  const { counts } = toAnswer(state.entry, squares);
  const solution = squares.map((square) => ({
    ...explainSquare(fen, square),
    given: counts[square] ?? { white: 0, black: 0 },
  }));
  return { ...state, verdict: { error: countError(solution, counts), solution }, shown: firstMiss(solution) };
}

export const trial = createFeature({
  name: 'trial',
  reducer: createReducer(
    begin(SAMPLES),
    on(FrontPageActions.entered, (state, { input }) => ({ ...state, entry: enter(state.entry, input) })),
    on(FrontPageActions.submitted, (state) => (isComplete(state.entry) ? mark(state) : state)),
    on(FrontPageActions.squarePicked, (state, { square }) =>
      state.verdict ? { ...state, shown: square } : { ...state, entry: enter(state.entry, { kind: 'select', square }) },
    ),
    on(FrontPageActions.anotherRequested, ({ samples, sample }) =>
      begin(samples, samples[samples.indexOf(sample) + 1]),
    ),
    on(FrontPageActions.retiredLoaded, (state, { fens }) => {
      const retired = retiredAmong(fens);
      const samples = SAMPLES.filter((sample) => !isRetired(retired, sample));
      return samples.includes(state.sample) ? { ...state, samples } : begin(samples);
    }),
  ),
  extraSelectors: ({ selectTrialState }) => ({
    selectMarks: createSelector(selectTrialState, ({ sample, entry, verdict, shown }) =>
      verdict ? solutionMarks(verdict.solution, shown) : entryMarks(sample.squares, entry),
    ),
  }),
});
