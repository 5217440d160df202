import { PracticeResult } from '@chessdrills/contracts/http';
import { readGames } from '@chessdrills/chess/pgn';
import { drillOf, markAgain, NONE_RETIRED, seededRandom } from '@chessdrills/drills';
import { kindOf, setQuestion } from '@chessdrills/drills/play';
import { randomUUID } from 'node:crypto';
import { masterGames } from '../../packages/chess/test/master-games';
import { choosePosition } from '../src/libraries/choose-position';
import { sampleGames } from '../src/libraries/sample-games';
import { resultOf } from '../src/questions/result-of';

const random = seededRandom(4);
const sample = await sampleGames(readGames([new TextEncoder().encode(masterGames(60, 900))]), random);
const take = async (pool) => {
  const { position } = choosePosition(sample, pool, [], random);
  return { ...position, game: sample.games[position.game], source: {} };
};
const ones = ({ squares }) => ({
  counts: Object.fromEntries(squares.map(({ square }) => [square, { white: 1, black: 1 }])),
});

test.each([
  ...[1, 2, 3, 4].map((level) => [{ drill: 'count', level }, ones]),
  ...[true, false].map((quadrant) => [{ drill: 'board', quadrant }, ones]),
  [{ drill: 'hanging' }, () => ({ hanging: [] })],
  [{ drill: 'result', distance: 10 }, () => ({ result: 'draw' })],
])('any answer to %j can be uploaded, and is marked again as it was', async (exercise, answerTo) => {
  for (let round = 0; round < 40; round++) {
    const kind = kindOf(exercise, 'none');
    const question = await setQuestion(exercise, { kind, take, random, retired: NONE_RETIRED });
    const drill = drillOf(question);
    const given = drill.read(question, answerTo(question));
    const sent = JSON.stringify(resultOf(question, kind, { id: randomUUID(), time: 1, millis: 1, given }));
    expect(markAgain(PracticeResult.parse(JSON.parse(sent)))?.error).toBe(drill.mark(question, given).error);
  }
});
