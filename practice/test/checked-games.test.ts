import { positionKey, seededRandom } from '@chessdrills/drills';
import { asSample, checkedGames, isRunningLow, uncheckedGames, withChecked } from '../src/libraries/checked-games';
import { choosePosition, withOneKind } from '../src/libraries/choose-position';

const checker = { name: 'hanging', version: 2, kinds: ['hanging', 'nothingHanging'] };
/** Saved positions, which have no moves. */
const games = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({ tags: {}, startFen: `${from + index} w`, moves: [], pgn: '' }));
const finding = (game, kind = 'hanging') => ({ game, found: [{ ply: 0, fen: game.startFen, kind, payload: {} }] });
const checkAll = (sample) => sample.games.reduce((so, game) => withChecked(so, checker, finding(game)), sample);

test('what an earlier version or an earlier checker stored counts as unchecked', () => {
  const old = { games: games(3), positions: [{ game: 0, ply: 0, fen: '0 w', kind: 'hanging' }] };
  expect([checkedGames(old, checker), uncheckedGames(old, checker)]).toEqual([[], old.games]);

  const sample = withChecked(old, checker, finding(old.games[1]));
  expect(asSample(checkedGames(sample, checker)).positions).toMatchObject([{ fen: '1 w', game: 0 }]);
  expect(uncheckedGames(sample, checker)).toEqual([old.games[0], old.games[2]]);
  expect(uncheckedGames(sample, { ...checker, version: 3 })).toEqual(old.games);
});

test('a game is stored once, and not if it has left the sample', () => {
  const sample = checkAll({ games: games(2) });
  for (const game of games(2, 1)) expect(withChecked(sample, checker, finding(game))).toBe(sample);
});

test('the oldest checked games make room, but never one of the current sample', () => {
  let sample = {};
  for (const next of [games(100), games(100, 100), [...games(1), ...games(99, 200)]]) {
    sample = checkAll({ ...sample, games: next });
  }
  const kept = checkedGames(sample, checker).map(({ game }) => parseInt(game.startFen));
  expect([kept.length, kept.slice(0, 2), uncheckedGames(sample, checker)]).toEqual([200, [0, 100], []]);
});

test('more is checked until each kind has its share of a sitting unasked', () => {
  const pool = { shares: { hanging: 4, nothingHanging: 1 } };
  const checked = games(10).map((game, index) => finding(game, index < 8 ? 'hanging' : 'nothingHanging'));
  expect(isRunningLow(checked, pool, [])).toBe(false);
  expect(isRunningLow(checked, pool, [positionKey('9 w')])).toBe(true);
});

test('among the shipped positions, a kind keeps its share after it is used up', () => {
  const shipped = asSample(games(1_000).map((game, index) => finding(game, index < 20 ? 'threat3' : 'noThreat')));
  const [random, asked, pool] = [seededRandom(3), [], { shares: { noThreat: 1, threat3: 3, lacking: 4 } }];
  const kinds = Array.from({ length: 200 }, () => {
    const { position } = choosePosition(shipped, withOneKind(pool, shipped, random), asked, random);
    asked.push(positionKey(position.fen));
    return position.kind;
  });
  expect(kinds.filter((kind) => kind === 'threat3').length / 200).toBeCloseTo(0.75, 1);
});
