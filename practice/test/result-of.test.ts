import { PracticeResult } from '@chessdrills/contracts/http';
import { drawQuestion, drillOf, markAgain, resultOf, NONE_RETIRED, seededRandom } from '@chessdrills/drills';
import { randomUUID } from 'node:crypto';
import { masterGames } from '../../packages/chess/test/master-games';
import { takerFrom } from './positions';

const random = seededRandom(4);
const take = await takerFrom(masterGames(60, 900), random);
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
    const { kind, drawn } = await drawQuestion(exercise, 'none', { take, random, retired: NONE_RETIRED });
    const question = { ...drawn, ...kind };
    const drill = drillOf(question);
    const given = drill.read(question, answerTo(question));
    const sent = JSON.stringify(resultOf({ question, given, millis: 1 }, randomUUID(), 1));
    expect(markAgain(PracticeResult.parse(JSON.parse(sent)))?.error).toBe(drill.mark(question, given).error);
  }
});
