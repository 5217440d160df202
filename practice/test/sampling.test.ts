import { readGames } from '@chessdrills/chess/pgn';
import { FINDERS, positionKey, seededRandom } from '@chessdrills/drills';
import { masterGames } from '../../packages/chess/test/master-games';
import { choosePosition } from '../src/libraries/choose-position';
import { findersOwed, sampleGames, updateSample } from '../src/libraries/sample-games';

const read = (pgn) => readGames([new TextEncoder().encode(pgn)]);
const numbered = (count) => Array.from({ length: count }, (_, round) => `[Round "${round}"]\n\n1. e4 *\n\n`).join('');

test('every game is as likely as another to be in a sample', async () => {
  const [random, chosen] = [seededRandom(9), Array(20).fill(0)];
  for (let draw = 0; draw < 1_000; draw++) {
    const { games } = await sampleGames(read(numbered(20)), random, 5);
    expect(new Set(games.map(({ tags }) => tags.Round)).size).toBe(5);
    for (const { tags } of games) chosen[tags.Round]++;
  }
  // 250 each, with a standard deviation of 14.
  expect(Math.min(...chosen)).toBeGreaterThan(205);
  expect(Math.max(...chosen)).toBeLessThan(295);
});

test('a game that cannot be read is counted and named, and takes no place', async () => {
  const sample = await sampleGames(read(`[Round "x"]\n\n1. e5 *\n\n${numbered(2)}`), seededRandom(1));
  expect(sample).toMatchObject({ total: 2, skipped: 1, firstFault: expect.stringMatching(/^Line 3: .*e5/) });
  expect(sample.games).toHaveLength(2);
});

test('no position returns until the pool is used up, and then the oldest does', () => {
  const positions = [...'abcdef'].map((name, index) => ({ fen: `${name} w`, kind: index < 4 ? 'pin' : 'xray' }));
  const [random, asked, usedUp] = [seededRandom(2), [], []];
  for (let question = 0; question < 5; question++) {
    const { position, isUsedUp } = choosePosition({ positions }, { shares: { pin: 1 } }, asked, random);
    asked.push(positionKey(position.fen));
    usedUp.push(isUsedUp);
  }
  expect([new Set(asked).size, asked[4]]).toEqual([4, asked[0]]);
  expect(usedUp).toEqual([false, false, false, true, true]);
  expect(choosePosition({ positions }, { shares: { pin: 1 }, needs: ['drawn'] }, [], random)).toBeUndefined();
});

test('a stored sample gets the positions of a raised or a new finder, and keeps its games and its other positions', async () => {
  const { finders, ...stored } = await sampleGames(read(masterGames(4)), seededRandom(1));
  expect(findersOwed({ ...stored, finders })).toEqual([]);
  // The sample of version 0.1 names no finders.
  const [count, result] = ['count', 'result'].map((name) => ({
    ...FINDERS.find((it) => it.name === name),
    version: 1,
  }));
  const finding = (kind) => (game) => [{ kind, ply: 0, fen: game.startFen, payload: game.moves.length }];
  const later = [
    count,
    { ...result, version: 2, find: finding('drawn') },
    { name: 'new', version: 1, kinds: ['new'], find: finding('new') },
  ];
  const updated = await updateSample(stored, seededRandom(2), later);
  const ofKinds = ({ positions }, kinds) => positions.filter(({ kind }) => kinds.includes(kind));
  const oneAGame = stored.games.map(({ moves }, game) => ({ game, payload: moves.length }));
  expect([ofKinds(updated, result.kinds), ofKinds(updated, ['new'])]).toMatchObject([oneAGame, oneAGame]);
  expect([ofKinds(updated, count.kinds), updated.games]).toEqual([ofKinds(stored, count.kinds), stored.games]);
  expect(updated.finders).toEqual({ count: 1, hanging: 1, result: 2, new: 1 });
  expect([findersOwed(updated, later), findersOwed(updated, [count, result])]).toEqual([[], []]);
});

test('a stored game gives the positions that it gave in its file, and no question if its result is disputed', async () => {
  const [first, second] = [0, 1].map((from) => masterGames(1, from));
  const disputed = first.replace(
    /\[Result "(.*)"\]/,
    (_tag, result) => `[Result "${result === '1-0' ? '0-1' : '1-0'}"]`,
  );
  const sample = await sampleGames(read(`${first}\n${disputed}\n${second}`), seededRandom(1));
  const result = FINDERS.find(({ name }) => name === 'result');
  const found = sample.positions.filter(({ kind }) => result.kinds.includes(kind));
  expect(found.map(({ game }) => game)).toEqual([0, 2]);
  expect((await updateSample({ ...sample, positions: [], finders: {} }, seededRandom(2), [result])).positions).toEqual(
    found,
  );
});
