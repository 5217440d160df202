import { SAMPLES } from '@chessdrills/content/samples';
import { Trial } from './trial';

test('a visitor is not asked a sample that has been retired', () => {
  const trial = new Trial();
  trial.retire([SAMPLES[0].fen.replace(/\d+ \d+$/, '0 1')]);
  const asked = SAMPLES.map(() => {
    const sample = trial.sample();
    trial.another();
    return sample;
  });
  expect(asked).toEqual([SAMPLES[1], SAMPLES[2], SAMPLES[1]]);
});
