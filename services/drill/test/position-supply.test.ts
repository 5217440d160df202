import { positionKey } from '@chessdrills/drills';
import { PositionSupply } from '../src/position-supply';

const [seen, unseen] = ['threat', 'calm'].map((kind) => ({ kind, fen: `${kind} w`, source: {} }));
const analysis = { drawPositions: async () => ({ positions: [unseen, seen], revision: '' }) };
const draw = { recent: [positionKey(seen.fen)], inPlay: { revision: '' } };

test.each([
  [false, 'calm'],
  [true, 'threat'],
])('with keepsShares %s, a used-up threat is followed by a %s position', async (keepsShares, kind) => {
  const pool = { shares: { threat: 3, calm: 1 }, keepsShares };
  expect(await new PositionSupply({ analysis }).take(pool, 'a test', draw)).toMatchObject({ kind });
});
