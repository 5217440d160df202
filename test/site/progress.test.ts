import { inflateRawSync } from 'node:zlib';
import { explainSquare, HISTORY_LENGTH, RETRIED_DRILLS } from '@chessdrills/drills';
import { actingAs, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal, rightCounts } from '../support/player';
import { eventually } from '../support/process';
import { openDatabase, sql } from '../support/product';
import { useSite } from '../support/site';
import { imported, OWN } from '../support/uploads';

const site = useSite();
const NO_MISSES = { count: 0, hanging: 0, ...Object.fromEntries(RETRIED_DRILLS.map((drill) => [drill, 0])) };
const HOUR = 3_600_000;

const hasPin = (fen, square) => explainSquare(fen, square).ideas.includes('pin');
const progressOf = (player) => player.ok('GET', '/progress');
const todayOf = (player, timeZone = 'UTC') => player.ok('GET', `/progress/today?timeZone=${timeZone}`);
const historyOf = (player, query = '') => player.ok('GET', `/progress/answers?${query}`);
const askFor = (player, focus, drill = 'count') => player.send('POST', '/questions', { drill, focus });

async function play(player, request, answerTo, millis = 1_000) {
  const question = await player.ask(request);
  await site.pass(millis);
  return { ...question, verdict: await player.ok('POST', `/questions/${question.id}/answer`, answerTo(question)) };
}

const rightly = (question) => ({ counts: rightCounts(question) });
const blindToPins = (question) => {
  const counts = rightCounts(question);
  for (const square of question.squares) counts[square].white += Number(hasPin(question.fen, square));
  return { counts };
};

/** Moves on to this hour of the next UTC day, so that no test straddles a midnight. */
async function tomorrowAt(hour) {
  site.now += 24 * HOUR - (site.now % (24 * HOUR)) + hour * HOUR;
  await site.clients.drill.ping({});
}

let operator;
beforeAll(async () => (operator = await firstOperator(site)));
beforeEach(() => tomorrowAt(12));

test('a newcomer has nothing to retry or train, and is told so kindly', async () => {
  const player = await new Player(site).signUp();
  expect(await progressOf(player)).toMatchObject({ answers: 0, weakSpot: null, trends: [] });
  expect(await todayOf(player)).toMatchObject({ streak: 0, tasks: [{ task: 'sitting', done: 0, left: 10 }] });
  expect(await askFor(player, 'misses')).toMatchObject(refusal(409, 'NOTHING_TO_RETRY'));
  expect(await askFor(player, 'misses', 'hanging')).toMatchObject(refusal(409, 'NOTHING_TO_RETRY'));
  expect(await askFor(player, 'weakSpot')).toMatchObject(refusal(409, 'NO_WEAK_SPOT'));
  expect(await player.send('GET', '/progress/today?timeZone=Europe/Atlantis')).toMatchObject(
    refusal(400, 'INVALID_TIME_ZONE'),
  );
});

test('a player who misses only pins is told so, and gets at least twice the usual share of them', async () => {
  const player = await new Player(site).signUp();
  for (const level of [1, 2, 3]) for (let i = 0; i < 10; i++) await play(player, { level }, blindToPins);
  const { weakSpot, byIdea } = await progressOf(player);
  expect(weakSpot).toBe('pin');
  expect(byIdea.advice).toMatch(
    /^Train pins: you missed (\d+) of your last \1 squares with pins, and 0% of the others/,
  );
  expect((await todayOf(player)).tasks.at(-1)).toEqual({ task: 'weakSpot', done: 0, left: 10 });

  const trained = [];
  for (let i = 0; i < 40; i++) trained.push(await play(player, { focus: 'weakSpot' }, blindToPins));
  // One ranked question in five has a pin. Fewer than 16 here has a chance of 1 in 100 million.
  const withPins = trained.filter(({ fen, squares }) => squares.some((square) => hasPin(fen, square)));
  expect(withPins.length / trained.length).toBeGreaterThanOrEqual(2 * 0.2);
  expect((await todayOf(player)).tasks.at(-1)).toEqual({ task: 'weakSpot', done: 10, left: 0 });
});

test('misses and slow answers come back, oldest first, until they are retried well', async () => {
  const player = await new Player(site).signUp();
  for (let i = 0; i < 5; i++) await player.play();
  const missed = await play(player, { level: 3 }, blindToPins);
  const slow = await play(player, {}, rightly, 20_000);
  expect((await progressOf(player)).misses).toEqual({ ...NO_MISSES, count: 2 });

  const retries = [];
  for (const answerTo of [blindToPins, rightly, rightly])
    retries.push(await play(player, { focus: 'misses' }, answerTo));
  const asked = ({ fen, squares }) => [fen, [...squares].sort()];
  expect(retries.map(asked)).toEqual([missed, slow, missed].map(asked));
  expect(await player.ok('GET', `/questions/${retries[0].id}/game`)).toEqual(
    await player.ok('GET', `/questions/${missed.id}/game`),
  );
  expect(await askFor(player, 'misses')).toMatchObject(refusal(409, 'NOTHING_TO_RETRY'));
  expect((await todayOf(player)).tasks[0]).toEqual({ task: 'countMisses', done: 3, left: 0 });
});

test('from the reply to its retirement, a position is not retried, promised or asked, until it is restored', async () => {
  const player = await new Player(site).signUp();
  const { id, fen } = await play(player, { level: 3 }, blindToPins);
  const library = await imported(player, OWN, `[FEN "${fen}"]\n\n*`);
  const ways = [{ focus: 'misses' }, { fen }, { drill: 'board', fen }, { level: 3, library: library.id }];
  async function outcomes() {
    const asked = [];
    for (const way of ways) asked.push((await player.send('POST', '/questions', { drill: 'count', ...way })).body);
    const [{ task }] = (await todayOf(player)).tasks;
    return [...asked.map((body) => body.reason ?? body.fen), task, (await progressOf(player)).misses.count];
  }
  const inPlay = [...ways.map(() => fen), 'countMisses', 1];
  expect(await outcomes()).toEqual(inPlay);

  await player.ok('POST', `/questions/${id}/report`, { kind: 'badPosition' });
  const { reports } = await operator.ok('GET', '/admin/reports');
  await operator.ok('POST', `/admin/reports/${reports[0].id}/retire`, {});
  const refusals = ['NOTHING_TO_RETRY', 'POSITION_RETIRED', 'POSITION_RETIRED', 'NO_POSITIONS'];
  expect(await outcomes()).toEqual([...refusals, 'sitting', 0]);
  expect(await new Player(site).ok('GET', '/retired-positions')).toEqual({ fens: [fen] });

  const { positions } = await operator.ok('GET', '/admin/retired-positions');
  await operator.ok('POST', `/admin/retired-positions/${positions[0].id}/restore`, {});
  expect(await outcomes()).toEqual(inPlay);
});

test('every drill is in the history and the trends, for the player alone, and a reset wipes nothing', async () => {
  const [player, other] = [await new Player(site).join(), await new Player(site).signUp()];
  const fen = '4k3/8/8/6n1/8/8/8/4K1R1 w - - 0 1';
  const ranked = await play(player, {}, rightly, 4_000);
  await play(player, { drill: 'board', quadrant: true }, () => ({ counts: {} }));
  const guess = await play(player, { drill: 'result', distance: 10 }, () => ({ result: 'draw' }));
  await player.ok('POST', '/openings/repertoires', { line: ['e4'], colour: 'white' });
  await play(player, { drill: 'opening' }, () => ({ move: 'd4' }));
  await play(player, { drill: 'hanging', fen }, () => ({ hanging: [] }));
  await play(player, { drill: 'hanging', focus: 'misses' }, () => ({ hanging: ['g5'] }));
  await player.ok('POST', '/record/reset', {});

  const first = await historyOf(player, 'pageSize=3');
  const rest = await historyOf(player, `pageSize=3&pageToken=${first.nextPageToken}`);
  expect([...first.answers, ...rest.answers]).toMatchObject([
    { drill: 'hanging', focus: 'misses', fen, error: 0, right: ['g5'], recap: 'You found g5.' },
    { drill: 'hanging', focus: 'position', fen, error: 1, wrong: ['g5'], recap: 'You missed g5.' },
    { drill: 'opening', error: 1, recap: 'You played d4 instead of e4.' },
    { drill: 'result', track: 'result10' },
    { drill: 'board', track: 'quadrant' },
    { drill: 'count', track: 'ranked', fen: ranked.fen, millis: 4_000, right: ranked.squares },
  ]);
  expect(rest.nextPageToken).toBeNull();
  expect((await historyOf(player, 'drill=board')).answers).toMatchObject([{ drill: 'board' }]);
  expect((await historyOf(other)).answers).toEqual([]);

  const { answers, trends, misses } = await progressOf(player);
  expect({ answers, misses }).toEqual({ answers: 6, misses: { ...NO_MISSES, result: guess.verdict.error } });
  expect(trends.map(({ track }) => track)).toEqual(['count', 'ranked', 'quadrant', 'result10', 'opening']);
  expect(trends[1].form).toMatchObject({ answers: 1, meanSeconds: 4, meanError: 0, efficiency: 4 });
});

test('the history keeps only the latest answers of a drill', async () => {
  const player = await new Player(site).signUp();
  const played = [];
  for (let i = 0; i < HISTORY_LENGTH + 2; i++) played.push((await play(player, {}, rightly, 1)).fen);
  const { answers, nextPageToken } = await historyOf(player, `pageSize=${HISTORY_LENGTH}`);
  expect(answers.map(({ fen }) => fen)).toEqual(played.slice(2).reverse());
  expect(nextPageToken).toBeNull();
});

test('a rebuild gives the same progress, and deleting the account leaves none', async () => {
  const player = await new Player(site).signUp();
  for (let i = 0; i < 12; i++) await play(player, { level: 3 }, blindToPins);
  await play(player, { focus: 'misses' }, rightly);
  const seen = () => Promise.all([progressOf(player), todayOf(player), historyOf(player)]);
  const before = await seen();

  await operator.ok('POST', '/admin/views/rebuild', { service: 'drill', view: 'progress' });
  await eventually(async () => {
    const { services } = await operator.ok('GET', '/admin/health');
    expect(services.flatMap(({ readers }) => readers).filter(({ rebuild }) => rebuild)).toEqual([]);
  });
  expect(await seen()).toEqual(before);

  const lateToken = await actingAs(player);
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  await eventually(async () => {
    expect(await site.clients.progress.getProgress({}, lateToken)).toMatchObject({ answers: 0, trends: [] });
  });
  expect(await site.clients.progress.listPastAnswers({}, lateToken)).toEqual({ answers: [], nextPageToken: '' });
});

test('a history is stored without English, and an upgrade that empties it builds it again', async () => {
  const player = await new Player(site).signUp();
  // Enough for the history to be stored, and not only folded for its reader.
  for (let i = 0; i < 20; i++) await play(player, { level: 1 }, rightly);
  const before = await historyOf(player);
  expect(before.answers[0]).toMatchObject({ explanations: [{ code: 'count.allRight' }] });
  const { settings } = site.place;

  await site.stop();
  const database = await openDatabase(settings);
  const { db } = database;
  await db.execute(sql`update drill.checkpoints set version = 1 where reader = 'progress'`);
  const stored = await db.execute(sql`delete from drill.past_answers where player_id = ${player.id} returning answer`);
  await database.close();
  await site.start(settings);

  const answers = stored.rows.map(({ answer }) => JSON.parse(inflateRawSync(answer).toString()));
  expect(answers.map(({ recap, explanations }) => [recap, explanations.length])).toEqual(
    Array(20).fill([undefined, 1]),
  );
  expect(await historyOf(player)).toEqual(before);
});

test('a streak is counted in the time zone that is asked for', async () => {
  const player = await new Player(site).signUp();
  await player.play();
  await tomorrowAt(2);
  await player.play();
  expect((await todayOf(player, 'Asia/Tokyo')).streak).toBe(2);
  expect((await todayOf(player, 'America/Sao_Paulo')).streak).toBe(1);
});
