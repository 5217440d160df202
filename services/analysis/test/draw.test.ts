import { countShares, seededRandom } from '@chessdrills/drills';
import { drawPositionId } from '../src/domain/draw';

test('every position of every library is drawn about equally often', () => {
  const libraries = [
    { id: 'small', positions: { direct: 1 } },
    { id: 'none', positions: { pin: 9 } },
    { id: 'large', positions: { direct: 3 } },
  ];
  const random = seededRandom(1);
  const draws = {};
  for (let count = 0; count < 4_000; count++) {
    const { libraryId, ordinal } = drawPositionId(libraries, countShares(1), random);
    draws[`${libraryId} ${ordinal}`] = (draws[`${libraryId} ${ordinal}`] ?? 0) + 1 / 4_000;
  }
  const quarter = expect.closeTo(0.25, 1);
  expect(draws).toEqual({ 'small 0': quarter, 'large 0': quarter, 'large 1': quarter, 'large 2': quarter });
});

test("a library with only one of a level's ideas serves that, and one with none serves nothing", () => {
  const libraries = [{ id: 'skewers', positions: { skewer: 1 } }];
  for (let seed = 0; seed < 20; seed++)
    expect(drawPositionId(libraries, countShares(4), seededRandom(seed))).toMatchObject({ kind: 'skewer' });
  expect(drawPositionId(libraries, countShares('ranked'), seededRandom(1))).toBeUndefined();
});
