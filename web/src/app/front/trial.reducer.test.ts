import { FrontPageActions } from './front.actions';
import { SAMPLES } from './samples';
import { trial } from './trial.reducer';

test('a visitor is not asked a sample that has been retired', () => {
  const fens = [SAMPLES[0].fen.replace(/\d+ \d+$/, '0 1')];
  let state = trial.reducer(undefined, FrontPageActions.retiredLoaded({ fens }));
  const asked = SAMPLES.map(() => {
    const { sample } = state;
    state = trial.reducer(state, FrontPageActions.anotherRequested());
    return sample;
  });
  expect(asked).toEqual([SAMPLES[1], SAMPLES[2], SAMPLES[1]]);
});
