import { playLine, positionFromFen } from '@chessdrills/chess';
import {
  drawQuestion,
  explainSquare,
  findPositions,
  kindsToTry,
  markAgain,
  NO_PROGRESS,
  NONE_RETIRED,
  questionFen,
  resultOf,
  seededRandom,
  withAnswered,
} from '@chessdrills/drills';
import { bundledGames } from './bundled-games';

const random = seededRandom(6);
const found = (await bundledGames(40)).flatMap((game) =>
  findPositions(game, random).map((position) => ({ ...position, game, source: { ply: position.ply } })),
);

async function take({ shares }) {
  const candidates = kindsToTry(shares, random)
    .map((wanted) => found.filter(({ kind }) => kind === wanted))
    .find((some) => some.length > 0);
  return candidates[Math.floor(random() * candidates.length)];
}

async function ask(options, sources = {}) {
  const exercise = { drill: 'count', ...options };
  const { kind, drawn } = await drawQuestion(exercise, 'none', { take, random, retired: NONE_RETIRED, ...sources });
  return { ...drawn, ...kind };
}

function resultFor(question, slip, millis = 1_000) {
  const counts = question.squares.map(({ square, white, black }) => [square, { white: white + slip, black }]);
  return resultOf({ question, given: Object.fromEntries(counts), millis }, 'id', 0);
}

test.each([1, 2, 3])(
  'the %i moves lead to the counted position, and nearly always change a count',
  async (seeAhead) => {
    let telling = 0;
    for (let round = 0; round < 100; round++) {
      const level = 1 + (round % 4);
      const { fen, squares, leadUpFen, leadUp, series } = await ask({ level, seeAhead });
      expect([series, leadUp.length]).toEqual([`level${level}ahead${seeAhead}`, seeAhead]);
      expect(questionFen(playLine(positionFromFen(leadUpFen), leadUp).at(-1).after)).toBe(fen);
      const differs = ({ square, white, black }) => {
        const frozen = explainSquare(leadUpFen, square);
        return frozen.white !== white || frozen.black !== black;
      };
      telling += Number(squares.some(differs));
    }
    expect(telling).toBeGreaterThanOrEqual(97);
  },
);

test('it is refused with a bad distance, a focus, or positions that have no moves before them', async () => {
  await expect(ask({ seeAhead: 4 })).rejects.toMatchObject({ reason: 'INVALID_SEE_AHEAD' });
  await expect(ask({ seeAhead: 1, focus: 'misses' })).rejects.toMatchObject({ reason: 'INVALID_FOCUS' });
  const lone = async () => ({ ...found[0], game: { startFen: found[0].fen, moves: [] }, source: { ply: 0 } });
  await expect(ask({ seeAhead: 1 }, { take: lone })).rejects.toMatchObject({ reason: 'NO_POSITIONS' });
});

test('it has its own chart, and leaves the weak spot and what counts as slow alone', async () => {
  const slow = markAgain(resultFor(await ask({ level: 2, seeAhead: 3 }), 0, 100_000));
  const { trends, skills, retries } = withAnswered(NO_PROGRESS, slow);
  expect(Object.keys(trends)).toEqual(['level2ahead3']);
  expect(skills).toEqual(NO_PROGRESS.skills);
  expect(retries.count).toEqual({ misses: [], millis: [] });
});

test('a miss is retried with the board frozen as before, and leaves once it is right', async () => {
  const question = await ask({ seeAhead: 2 });
  const { fen, leadUpFen, leadUp } = question;
  const progress = withAnswered(NO_PROGRESS, markAgain(resultFor(question, 1)));
  const again = await ask({ focus: 'misses' }, { progress: async () => progress });
  expect(again).toMatchObject({ fen, leadUpFen, leadUp });
  expect(withAnswered(progress, markAgain(resultFor(again, 0))).retries.count.misses).toEqual([]);
});

test('a result whose moves do not lead to its position is refused', async () => {
  const result = resultFor(await ask({ seeAhead: 2 }), 0);
  expect(markAgain({ ...result, leadUp: result.leadUp.slice(0, 1) })).toBeUndefined();
  expect(markAgain({ ...result, leadUpFen: undefined })).toBeUndefined();
});
