import { readGames } from '@chessdrills/chess/pgn';
import { positionKey, seededRandom } from '@chessdrills/drills';
import { choosePosition } from '../src/libraries/choose-position';
import { sampleGames } from '../src/libraries/sample-games';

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
