import { markAgain, retiredAmong } from '@chessdrills/drills';
import { PlayerHistory } from '../src/player/player-history';

const fen = '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1';
const asked = ['d5', 'd4', 'd3'];
const given = Object.fromEntries(asked.map((square) => [square, { white: 9, black: 0 }]));

function miss(history, sitting, focus?) {
  const result = { drill: 'count', fen, asked, given, focus, time: 0, millis: 1_000 };
  history.add({ result, answered: markAgain(result), sitting });
}

test('a miss on a position that the site has retired waits no longer', () => {
  const history = new PlayerHistory();
  miss(history, 'first');
  expect(history.progress.retries.count.misses).toHaveLength(1);
  history.retired = retiredAmong([fen]);
  expect(history.progress.retries.count.misses).toEqual([]);
});

test('a sitting on the weak spot has the idea that was weakest when it began', () => {
  const history = new PlayerHistory();
  for (let answers = 0; answers < 10; answers++) miss(history, 'first');
  miss(history, 'second', 'weakSpot');
  expect(history.underWay).toMatchObject({ id: 'second', sitting: { idea: 'xray' } });
});
