import { makeHangingQuestion } from '@chessdrills/drills';
import { Player, refusal, rightCounts } from '../support/player';
import { eventually } from '../support/process';
import { useSite } from '../support/site';
import { imported, masterGames, OWN } from '../support/uploads';

const site = useSite();

async function answer(player, question, body) {
  await site.pass(1_000);
  return player.ok('POST', `/questions/${question.id}/answer`, body);
}

const guess = async (player, result, options = {}) =>
  answer(player, await player.ask({ drill: 'result', ...options }), { result });
const table = (player, distance = 5) => player.ok('GET', `/rankings/result${distance}`);
const ask = (player, body) => player.send('POST', '/questions', body);

test('a whole board is practice even for a member, and may take longer than a ranked question', async () => {
  const player = await new Player(site).join();
  const question = await player.ask({ drill: 'board' });
  expect(question).toMatchObject({
    drill: 'board',
    lists: 'none',
    limitMillis: null,
    sitting: { series: 'board', length: 3 },
  });
  expect(question.squares).toHaveLength(62);
  const counts = Object.entries(rightCounts(question)).filter(([, { white, black }]) => white + black > 0);
  await site.pass(200_000);
  expect(await answer(player, question, { counts: Object.fromEntries(counts) })).toMatchObject({
    error: 0,
    millis: 201_000,
  });
  expect((await player.ask({ drill: 'board', quadrant: true })).squares.length).toBeLessThanOrEqual(16);
  expect(await ask(player, { drill: 'board', lists: 'both' })).toMatchObject(refusal(400, 'PRACTICE_ONLY'));
  expect((await player.standing()).answers).toBe(0);
});

test('a sitting of hanging pieces is marked and explained, and sets a personal best', async () => {
  const player = await new Player(site).signUp();
  let verdict;
  for (let number = 0; number < 10; number++) {
    const question = await player.ask({ drill: 'hanging' });
    const { hanging } = makeHangingQuestion(question.fen);
    const wrongKind = await player.send('POST', `/questions/${question.id}/answer`, { result: 'draw' });
    expect(wrongKind).toMatchObject(refusal(400, 'WRONG_SQUARES'));
    verdict = await answer(player, question, { hanging });
    expect(verdict).toMatchObject({
      error: 0,
      pieces: hanging.map((square) => ({ square, hanging: true, ticked: true })),
    });
    expect(await answer(player, question, { hanging: [] })).toEqual(verdict);
  }
  expect(verdict.summary.scores).toEqual([{ category: 'hanging', efficiency: 1, previousBest: null }]);
  expect((await player.ok('GET', '/record')).personalBests).toEqual({ hanging: 1 });
});

test('a position of one’s own is drilled as practice, or refused with the cause', async () => {
  const player = await new Player(site).join();
  const fen = 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 1';
  const question = await player.ask({ fen });
  expect(question).toMatchObject({ fen, lists: 'none', level: null, sitting: { focus: 'position', length: 1 } });
  expect((await answer(player, question, { counts: rightCounts(question) })).summary).toMatchObject({
    perfect: 1,
    scores: [],
  });
  expect(await player.send('GET', `/questions/${question.id}/game`)).toMatchObject(refusal(404, 'NO_GAME'));
  expect(await ask(player, { drill: 'count', fen, lists: 'both' })).toMatchObject(refusal(400, 'PRACTICE_ONLY'));
  expect(await ask(player, { drill: 'count', fen: 'no' })).toMatchObject(refusal(400, 'INVALID_FEN'));
  const inCheck = { drill: 'hanging', fen: '4k3/8/8/1B6/8/8/8/6K1 b' };
  expect(await ask(player, inCheck)).toMatchObject(refusal(409, 'UNSUITABLE_POSITION'));
});

test('a library with nothing for a drill says so', async () => {
  const player = await new Player(site).signUp();
  const { id: library } = await imported(player, OWN, '1. e4 e5 2. Nf3 1-0');
  for (const drill of ['count', 'board', 'result']) {
    expect(await ask(player, { drill, library })).toMatchObject(refusal(409, 'NO_POSITIONS'));
  }
  const askHanging = () => ask(player, { drill: 'hanging', library });
  expect(await askHanging()).toMatchObject(refusal(409, 'POSITIONS_BEING_CHECKED'));
  await eventually(async () => expect(await askHanging()).toMatchObject(refusal(409, 'NO_POSITIONS')));
  // With one result missing, a guess would not be one in three.
  const two = await imported(player, OWN, masterGames(2));
  expect((await ask(player, { drill: 'result', library: two.id })).body.detail).toMatch(/wins for each side and draws/);
  expect(await eventually(() => player.ask({ drill: 'hanging', library: two.id }))).toMatchObject({ drill: 'hanging' });
});

describe('guess the result', () => {
  test('shows nothing of the game beforehand, and cannot be skipped when it is for points', async () => {
    const player = await new Player(site).join();
    const question = await player.ask({ drill: 'result', distance: 10 });
    const shown = 'distance drill elapsedMillis fen id leadUp leadUpFen level limitMillis lists sitting';
    expect(Object.keys(question).sort().join(' ')).toBe(shown);
    expect(await player.send('GET', `/questions/${question.id}/game`)).toMatchObject(refusal(409, 'QUESTION_OPEN'));
    expect(await player.ask({ drill: 'hanging' })).toEqual(question);

    const { result, ending } = await answer(player, question, { result: 'draw' });
    const game = await player.ok('GET', `/questions/${question.id}/game`);
    expect(game.tags.Result).toBe({ white: '1-0', draw: '1/2-1/2', black: '0-1' }[result]);
    expect(game.moves.slice(game.ply)).toEqual(ending);
  });

  test('goes into a points table after 30 guesses, stays out of efficiency, and obeys resets', async () => {
    const player = await new Player(site).join();
    let points = 0;
    for (let guesses = 0; guesses < 30; guesses++) {
      if (guesses === 29) expect((await table(player)).own).toMatchObject({ rank: null, guesses });
      points += (await guess(player, 'white')).points;
    }
    await guess(player, 'white', { lists: 'none' });
    const score = { meanPoints: points / 30, guesses: 30 };
    expect(await table(player)).toMatchObject({
      own: { rank: 1, ...score },
      entries: [{ username: player.username, ...score }],
    });
    expect((await table(player, 10)).own.guesses).toBe(0);
    expect((await player.standing()).answers).toBe(0);
    expect(Object.keys((await player.ok('GET', '/record')).bestPoints)).toEqual(['result5']);

    await guess(player, 'white', { lists: 'blitz' });
    await player.ok('POST', '/record/reset', { lists: 'blitz' });
    expect((await table(player)).own).toMatchObject(score);
    await player.ok('POST', '/record/reset', { lists: 'normal' });
    expect(await table(player)).toMatchObject({ entries: [], own: { rank: null, guesses: 0 } });
  });
});
