import { DrillEvent } from '@chessdrills/contracts/drill';
import { ideaLevel } from '@chessdrills/drills';
import { Chess } from 'chess.js';
import { countsErringBy, Player, refusal, rightCounts } from '../support/player';
import { eventually } from '../support/process';
import { useSite } from '../support/site';

const site = useSite();
const member = () => new Player(site).join();
const answerPath = ({ id }) => `/questions/${id}/answer`;

async function published(player) {
  const { events } = await site.clients.log('drill').readEvents({ log: 'drill', stream: player.id });
  return events.map(({ payload }) => DrillEvent.decode(payload).event);
}

describe('asking', () => {
  test('a non-member practises, and is told why a list is refused', async () => {
    const player = await new Player(site).signUp();
    expect(await player.ask()).toMatchObject({ lists: 'none', level: 1, limitMillis: null });
    const refused = await player.send('POST', '/questions', { drill: 'count', lists: 'blitz' });
    expect(refused).toMatchObject(refusal(403, 'NOT_A_MEMBER'));
  });

  test('a new member plays for both lists at once, until they choose otherwise', async () => {
    const player = await member();
    expect(await player.play()).toMatchObject({ lists: 'both' });
    await player.ok('PUT', '/record/default-lists', { lists: 'blitz' });
    expect(await player.play()).toMatchObject({ lists: 'blitz' });
    expect(await player.play({ lists: 'normal' })).toMatchObject({ lists: 'normal' });
    expect(await player.ok('GET', '/record')).toMatchObject({ defaultLists: 'blitz' });
  });

  test('an open question gives away neither its solution nor its game', async () => {
    const player = await member();
    const question = await player.ask();
    expect(Object.keys(question).sort()).toEqual([
      'drill',
      'elapsedMillis',
      'fen',
      'id',
      'level',
      'limitMillis',
      'lists',
      'sitting',
      'squares',
    ]);
    expect(question.fen).toMatch(/ 0 1$/);
    expect(await player.send('GET', `/questions/${question.id}/game`)).toMatchObject(refusal(409, 'QUESTION_OPEN'));
    expect(await published(player)).toEqual([
      {
        $case: 'rankedQuestionOpened',
        value: { questionId: question.id, lists: 'LISTS_BOTH', deadline: new Date(site.now + 120_000) },
      },
    ]);
  });

  test('asking again returns the open ranked question, with the clock still running', async () => {
    const player = await member();
    const question = await player.ask({ lists: 'blitz' });
    await site.pass(7_000);
    expect(await player.ask({ lists: 'none', newSitting: true })).toEqual({ ...question, elapsedMillis: 7_000 });
    expect((await player.ok('GET', '/record')).openRanked).toEqual({
      id: question.id,
      lists: 'blitz',
      remainingMillis: 113_000,
    });
  });

  test('racing requests open one ranked question', async () => {
    const player = await member();
    const questions = await Promise.all(Array.from({ length: 6 }, () => player.ask()));
    expect(new Set(questions.map(({ id }) => id)).size).toBe(1);
  });

  test('a practice question is replaced by asking again', async () => {
    const player = await new Player(site).signUp();
    const first = await player.ask();
    await player.play();
    const late = await player.send('POST', answerPath(first), { counts: rightCounts(first) });
    expect(late).toMatchObject(refusal(409, 'QUESTION_REPLACED'));
  });

  test.each([1, 2, 3, 4])("a question at level %i holds that level's idea and no later one", async (level) => {
    const player = await new Player(site).signUp();
    for (let count = 0; count < 10; count++) {
      const { solution } = await player.play({ level });
      expect(Math.max(...solution.flatMap(({ ideas }) => ideas.map(ideaLevel)))).toBe(level);
    }
  });

  test('a position does not come back, even where few are suitable', async () => {
    const player = await new Player(site).signUp();
    const boards = new Set();
    // The small library has about 400 at this level. By chance alone, 150 draws would hold some 15 repeats.
    for (let count = 0; count < 150; count++) boards.add((await player.ask({ level: 4 })).fen.split(' ')[0]);
    expect(boards.size).toBe(150);
  });
});

describe('answering', () => {
  test("the verdict has the server's time, the error, the reasons, and then the game", async () => {
    const player = await member();
    const question = await player.ask();
    await site.pass(12_345);
    const verdict = await player.answer(question, 2);
    expect(verdict).toMatchObject({ outcome: 'answered', error: 2, millis: 12_345 });
    for (const { white, black, pieces } of verdict.solution) {
      expect(pieces.filter(({ counts }) => counts)).toHaveLength(white + black);
      for (const { from, reason } of pieces) expect(reason).toContain(from);
    }

    const { tags, startFen, moves, ply } = await player.ok('GET', `/questions/${question.id}/game`);
    const game = new Chess(startFen);
    for (const move of moves.slice(0, ply)) game.move(move);
    expect(game.fen().split(' ')[0]).toBe(question.fen.split(' ')[0]);
    expect(tags.White).toMatch(/\w/);
  });

  test('its event holds the raw facts', async () => {
    const player = await member();
    const question = await player.ask({ lists: 'normal' });
    await site.pass(4_000);
    await player.answer(question, 1);
    const right = rightCounts(question);
    const squares = question.squares.map((square) => ({ square, counts: right[square], ideas: expect.any(Array) }));
    expect((await published(player))[1].value).toMatchObject({
      lists: 'LISTS_NORMAL',
      outcome: 'OUTCOME_ANSWERED',
      millis: 4_000,
      error: 1,
      channel: 'CHANNEL_WEB',
      rulesVersion: 1,
      drill: {
        value: {
          question: { fen: question.fen, squares, source: { libraryId: 'bundled' } },
          given: countsErringBy(1, question),
        },
      },
    });
  });

  test('racing answers count once, and all get that verdict, as does a much later repeat', async () => {
    const player = await member();
    const question = await player.ask();
    await site.pass(3_000);
    const [verdict, ...others] = await Promise.all([0, 1, 2, 3].map((error) => player.answer(question, error)));
    expect(others).toEqual([verdict, verdict, verdict]);
    expect(await player.standing()).toMatchObject({ answers: 1, meanError: verdict.error });
    await player.play();
    expect(await player.answer(question, 4)).toEqual(verdict);
  });

  test('bad answers get a clear refusal and store nothing', async () => {
    const [player, stranger] = [await member(), await member()];
    const question = await player.ask();
    await stranger.ask();
    const counts = rightCounts(question);
    const [square, ...rest] = question.squares;
    const unasked = ['a1', 'a2', 'a3', 'a4'].find((other) => !counts[other]);
    const without = Object.fromEntries(rest.map((other) => [other, counts[other]]));
    const send = (body) => player.send('POST', answerPath(question), body);
    const withWhite = (white) => send({ counts: { ...counts, [square]: { white, black: 0 } } });

    expect(await stranger.send('POST', answerPath(question), { counts })).toMatchObject(
      refusal(404, 'QUESTION_NOT_FOUND'),
    );
    expect(await new Player(site).send('POST', answerPath(question), { counts })).toMatchObject(
      refusal(401, 'NOT_SIGNED_IN'),
    );
    for (const id of ['nonsense', '0-a', '99999999999-a', '1-%00']) {
      expect(await player.send('POST', answerPath({ id }), { counts })).toMatchObject(
        refusal(404, 'QUESTION_NOT_FOUND'),
      );
    }
    for (const wrong of [
      {},
      without,
      { ...without, [unasked]: counts[square] },
      { ...counts, [unasked]: counts[square] },
    ]) {
      expect(await send({ counts: wrong })).toMatchObject(refusal(400, 'WRONG_SQUARES'));
    }
    for (const white of [-1, 1.5, 17, '1', null]) {
      expect(await withWhite(white)).toMatchObject({
        status: 400,
        body: { detail: expect.stringContaining(`counts.${square}.white`) },
      });
    }
    for (const body of ['{"counts":', '', '[]', 'null'])
      expect(await send(body)).toMatchObject(refusal(400, 'INVALID_REQUEST'));
    expect(await player.send('POST', '/questions', { drill: 'count', squares: ['e4'] })).toMatchObject(
      refusal(400, 'INVALID_REQUEST'),
    );

    expect([await site.version(player), await site.version(stranger)]).toEqual([1, 1]);
  });

  test('ten answers end a sitting, with its summary and the personal best', async () => {
    const player = await new Player(site).signUp();
    async function sitting(millis) {
      let verdict;
      for (let count = 0; count < 10; count++) verdict = await player.play({ millis, error: count < 2 ? 1 : 0 });
      return verdict.summary;
    }
    const scores = (efficiency, previousBest) => [{ category: 'level1', efficiency, previousBest }];
    expect(await sitting(5_000)).toEqual({
      perfect: 8,
      meanSeconds: 5,
      meanError: 0.2,
      suggestedLevel: 2,
      scores: scores(11, null),
      rating: expect.objectContaining({ rating: (await player.ok('GET', '/ratings')).ratings[0].rating }),
    });
    expect(await sitting(9_000)).toMatchObject({ scores: scores(15, 11) });
    expect(await player.ok('GET', '/record')).toMatchObject({ personalBests: { level1: 11 }, sitting: null });
  });
});

describe('the clock', () => {
  const zerosError = (question) =>
    Object.values(rightCounts(question)).reduce((sum, { white, black }) => sum + white + black, 0);

  test('a first timeout is forgiven; the next is scored as 120 s and zeros, though the player never returns', async () => {
    const player = await member();
    expect(await player.play({ millis: 120_000 })).toMatchObject({ outcome: 'forgiven' });
    expect(await player.standing()).toMatchObject({ answers: 0 });

    const question = await player.ask();
    await site.pass(120_000);
    const scored = { answers: 1, meanSeconds: 120, meanError: zerosError(question) };
    await eventually(async () => expect(await player.standing()).toMatchObject(scored));
    expect(await player.answer(question)).toMatchObject({
      outcome: 'timedOut',
      millis: 120_000,
      error: zerosError(question),
    });
  });

  test('a question that spans an outage is void, whether it is answered or left', async () => {
    const [answers, leaves] = [await member(), await member()];
    const [answered] = [await answers.ask(), await leaves.ask()];
    site.now += 10_001;
    expect(await answers.answer(answered, 5)).toMatchObject({ outcome: 'void' });
    await site.clients.drill.ping({});
    await site.pass(120_000);
    await eventually(async () => expect((await published(leaves))[1].value.outcome).toBe('OUTCOME_VOID'));
    expect(await answers.play()).toMatchObject({ outcome: 'answered' });
    expect([(await answers.standing()).answers, (await leaves.standing()).answers]).toEqual([1, 0]);
  });

  test('an answer that took no time is void', async () => {
    expect(await (await member()).play({ millis: 0 })).toMatchObject({ outcome: 'void' });
  });
});
