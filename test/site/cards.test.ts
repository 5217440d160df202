import { exerciseCodec, questionCodec } from '@chessdrills/contracts/codecs';
import { seededRandom } from '@chessdrills/drills';
import { answerTo as simulatedAnswer } from '../../cli/src/demo/answers';
import { downloaded, replayed } from '../support/analyst';
import { apiClient, channelTo, collected, refused } from '../support/api-client';
import { firstOperator } from '../support/operator';
import { copyGames, playerWithCards } from '../support/own-cards';
import { finishedReport, gameOn, QUEEN_BLUNDER, sendGames } from '../support/own-games';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { DAY_MILLIS, sql } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const [MISTAKE, AS_SAFE] = [{ drill: 'mistake' }, { drill: 'safe', focus: 'cards' }];
/** By the opponent in each game. */
const GOOD_MOVES = { 'Rival 1': 'Nc6', 'Rival 2': 'g6', 'Rival 3': 'O-O' };
let reviewed, operator, channel;

beforeAll(async () => {
  [operator, reviewed] = [await firstOperator(site), await playerWithCards(site)];
  channel = channelTo(site.server.gateway.grpcPort);
}, 120_000);
afterAll(() => channel.close());

const execute = (statement) => site.server.host.storage.database.db.execute(statement);
const newPlayer = async () => copyGames(reviewed, await new Player(site).signUp());
const tryAsking = (player, request) => player.send('POST', '/questions', request);
const dueOf = (player) => player.ok('GET', '/games/cards');
const tasksOf = async (player) => (await player.ok('GET', '/progress/today')).tasks;
const keyed = async (player, scopes) =>
  apiClient(channel, (await player.ok('POST', '/keys', { name: 'A', scopes })).secret);

async function play(player, request = MISTAKE, answerTo = ({ opponent }) => ({ move: GOOD_MOVES[opponent] })) {
  const question = await player.ask(request);
  await site.pass(10_000);
  return { question, verdict: await player.ok('POST', `/questions/${question.id}/answer`, answerTo(question)) };
}

/** Asks until the coin falls that way, and asks to be shown. */
async function playAsSafe(player, move = 'Bg4', answer: object = { move: '?' }) {
  let question;
  do question = await player.ask(AS_SAFE);
  while ((question.move === 'Bg4') !== (move === 'Bg4'));
  await site.pass(10_000);
  return player.ok('POST', `/questions/${question.id}/answer`, answer);
}

test('new cards lead Today, are asked in a sitting of their own length, and are then not due', async () => {
  const player = await newPlayer();
  expect((await tasksOf(player))[0]).toEqual({ task: 'cards', done: 0, left: 3 });
  const { question, verdict } = await play(player, MISTAKE, () => ({ move: 'c8g4' }));
  expect(question).toMatchObject({ lastMove: 'h3', opponent: 'Rival 3', occasion: 'new', sitting: { length: 3 } });
  expect(JSON.stringify(question)).not.toMatch(/Bg4|hanging/);
  expect(verdict).toMatchObject({ error: 1, safe: false, move: 'Bg4', rating: 'repeated', ply: 16, lists: 'none' });
  expect(verdict).toMatchObject({ line: expect.arrayContaining(['hxg4']), cardId: question.cardId, isPrivate: true });
  expect(await player.ok('GET', `/questions/${question.id}/game`)).toMatchObject({ tags: { Black: 'Ben' }, ply: 15 });

  await play(player);
  expect((await play(player)).verdict).toMatchObject({ error: 0, summary: { perfect: 2, scores: [] } });
  expect((await play(player)).question).toMatchObject({ fen: question.fen, occasion: 'missed' });
  expect(await tryAsking(player, MISTAKE)).toMatchObject(refusal(409, 'NOTHING_DUE'));
  expect((await tasksOf(player))[0]).toEqual({ task: 'cards', done: 4, left: 0 });
  expect(await player.ask({ ...MISTAKE, motif: 'mate' })).toMatchObject({ opponent: 'Rival 2', occasion: 'early' });
  expect(await tryAsking(player, { ...MISTAKE, lists: 'both' })).toMatchObject(refusal(400, 'PRACTICE_ONLY'));
});

test('a card comes back as safe, on a schedule that is rebuilt exactly and erased with the player', async () => {
  const player = await newPlayer();
  await play(player);
  site.now += 20 * DAY_MILLIS;
  await site.clients.drill.ping({});
  site.pingedAt = site.now;
  await player.ok('POST', '/sessions', { username: player.username, password: PASSWORD });
  expect(await dueOf(player)).toMatchObject({ cards: 3, due: 0, dueAsSafe: 1, fresh: 2 });
  expect((await tasksOf(player)).slice(0, 2).map(({ task }) => task)).toEqual(['cards', 'safeCards']);

  const sound = await playAsSafe(player, 'another');
  expect([sound.safe, sound.cardId, (await dueOf(player)).dueAsSafe]).toEqual([true, undefined, 1]);
  expect(await playAsSafe(player, 'Bg4', { move: 'hxg4' })).toMatchObject({ error: 0, safe: false, ply: 16 });
  expect(await dueOf(player)).toMatchObject({ cards: 3, dueAsSafe: 0 });
  expect((await player.ok('GET', '/progress')).misses.safe).toBe(0);

  const rows = async () => (await execute(sql`select * from drill.card_schedules where player_id = ${player.id}`)).rows;
  const before = await rows();
  expect(before).toMatchObject([{ schedule: { answers: 2, askedAs: 'safe' } }]);
  await operator.ok('POST', '/sessions', { username: operator.username, password: PASSWORD });
  await operator.ok('POST', '/admin/views/rebuild', { service: 'drill', view: 'card-schedules' });
  await eventually(async () => {
    const { services } = await operator.ok('GET', '/admin/health');
    expect(services.flatMap(({ readers }) => readers).filter(({ rebuild }) => rebuild)).toEqual([]);
  });
  expect(await rows()).toEqual(before);
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  await eventually(async () => expect(await rows()).toEqual([]));
});

test('a position from two games is one card, which is not asked once it is dropped or its games are gone', async () => {
  const [player, other] = [await new Player(site).signUp(), await new Player(site).signUp()];
  expect(await tryAsking(player, MISTAKE)).toMatchObject(refusal(409, 'NO_GAMES'));
  await sendGames(player, gameOn(2, QUEEN_BLUNDER), { player: 'Ben' });
  await finishedReport(player);
  const { cardId: card } = await player.ask(MISTAKE);
  const drop = (who, isDropped) => who.send('PATCH', `/games/cards/${card}`, { isDropped });
  expect(await drop(other, true)).toMatchObject(refusal(404, 'CARD_NOT_FOUND'));
  expect(await tryAsking(other, { ...MISTAKE, card })).toMatchObject(refusal(404, 'CARD_NOT_FOUND'));

  await drop(player, true);
  expect(await dueOf(player)).toMatchObject({ cards: 0, dropped: 1 });
  expect(await tryAsking(player, { ...MISTAKE, ahead: true })).toMatchObject(refusal(409, 'NO_CARDS'));
  expect(await tryAsking(player, { ...MISTAKE, card })).toMatchObject(refusal(409, 'CARD_DROPPED'));
  await sendGames(player, gameOn(1, QUEEN_BLUNDER, { White: 'Another' }), { player: 'Ben' });
  await finishedReport(player);
  const { mistakes } = await player.ok('GET', '/games/mistakes');
  expect(mistakes.map(({ mistake }) => mistake.card.isDropped)).toEqual([true, true]);
  await drop(player, false);
  expect(await dueOf(player)).toMatchObject({ cards: 1, games: 2 });
  const { drills } = await keyed(player, ['drills']);
  const ask = (options) => drills.askQuestion({ exercise: exerciseCodec.encode({ ...MISTAKE, ...options }) });
  expect(questionCodec.decode((await ask({ card })).question)).toMatchObject({ cardId: card, opponent: 'Rival 2' });
  await refused(ask({ motif: 'zugzwang' }), 'INVALID_ARGUMENT', 'INVALID_MOTIF');
  const { dropped, cards } = await dueOf(player);
  await drills.updateCard({ cardId: card, isDropped: true });
  expect((await drills.getCardsDue({})).counts).toMatchObject({ dropped: dropped + 1, cards: cards - 1 });
  await refused(drills.updateCard({ cardId: 'none' }), 'NOT_FOUND', 'CARD_NOT_FOUND');

  const { games } = await player.ok('GET', '/games/reviews');
  for (const { id } of games) await player.ok('DELETE', `/games/reviews/${id}`);
  expect(await tryAsking(player, MISTAKE)).toMatchObject(refusal(409, 'NO_GAMES'));
}, 60_000);

test('Today goes on while the cards cannot be read', async () => {
  const player = await newPlayer();
  await execute(sql`alter table analysis.mistake_cards rename to hidden`);
  const tasks = await tasksOf(player).finally(() => execute(sql`alter table analysis.hidden rename to mistake_cards`));
  expect(tasks).toEqual([{ task: 'sitting', done: 0, left: 10 }]);
});

test('analysts and operators see no position, move, game or name from a player’s games', async () => {
  const player = await newPlayer();
  await player.ok('POST', '/membership/free', {});
  const { question, verdict } = await play(player);
  await playAsSafe(player);
  const { fen, move, holds, engine, motifs } = { ...question, ...verdict };
  const facts = { fen, move, holds, playable: [], engine, motifs, given: move };
  const results = [{ ...MISTAKE, ...facts, id: crypto.randomUUID(), time: site.now, millis: 1 }];
  expect(await player.ok('POST', '/progress/results', { results })).toMatchObject({ stored: 1 });
  await site.settled();

  const { events, history } = await keyed(operator, ['events', 'history']);
  const replay = await replayed(operator, { kind: 'statistics' });
  const paths = [
    ...['', '/answers', '/record', '/timeline'].map((page) => `/admin/members/${player.id}${page}`),
    ...['csv', 'jsonl'].map((format) => `/replay/answers?format=${format}`),
    `/replay/members/${player.id}/history`,
    '/admin/reports',
  ];
  const seen = JSON.stringify([
    ...(await Promise.all(paths.map(async (path) => (await downloaded(operator, path)).text))),
    await collected(events.streamScoringEvents({})),
    await collected(history.exportAnswers({})),
    await history.listHistory({ playerId: player.id }),
    replay,
  ]);
  expect(seen).toContain('a mistake from their own games');
  expect(seen).not.toMatch(/NOT_FOUND|INVALID_REQUEST|NOT_SIGNED_IN/);
  for (const secret of [fen.split(' ')[0], 'Bg4', 'hxg4', 'O-O', 'Rival', verdict.gameId, verdict.cardId]) {
    expect(seen).not.toContain(secret);
  }
  const published = await site.clients.log('drill').readEvents({ log: 'drill', stream: player.id });
  const payloads = published.events.map(({ payload }) => Buffer.from(payload).toString()).join();
  expect(payloads).not.toMatch(new RegExp(`Rival|${verdict.gameId}`));
});

test('Today runs from what is due through the weak spot to a mix, whatever comes in between', async () => {
  const [player, random] = [await newPlayer(), seededRandom(5)];
  const askToday = (body = {}) => player.send('POST', '/today/questions', { minutes: 5, ...body });
  await player.ok('POST', '/membership/free', {});
  await player.ok('POST', '/openings/repertoires', { line: ['e4'], colour: 'white' });
  await play(player, { drill: 'opening' }, () => ({ move: 'd4' }));
  const hanging = { drill: 'hanging', fen: '4k3/8/8/6n1/8/8/8/4K1R1 w - - 0 1' };
  const nines = ({ squares }) => ({
    counts: Object.fromEntries(squares.map((name) => [name, { white: 9, black: 9 }])),
  });
  for (let missed = 0; missed < 3; missed++) await play(player, { lists: 'none', level: 1 }, nines);
  await play(player, hanging, () => ({ hanging: [] }));
  site.now += DAY_MILLIS;
  await site.clients.drill.ping({});
  expect(await player.ok('GET', '/today')).toMatchObject({
    state: 'ready',
    due: { cards: 3, openings: 1, misses: 4 },
    weakSpot: { drill: 'count', idea: 'direct' },
  });
  expect(await askToday({ minutes: 7 })).toMatchObject(refusal(400, 'INVALID_REQUEST'));

  const ranked = await player.ask();
  expect(await askToday()).toMatchObject(refusal(409, 'RANKED_QUESTION_OPEN'));
  await site.pass(1_000);
  await player.ok(
    'POST',
    `/questions/${ranked.id}/answer`,
    simulatedAnswer(ranked, { pace: 5, slips: 0 }, 0, random).answer,
  );

  const { drills } = await keyed(player, ['drills']);
  const [played, answers] = [[], { opening: { move: 'e4' } }];
  for (let reply = await askToday(); reply.status === 200; reply = await askToday()) {
    const question = reply.body;
    expect((await drills.askTodayQuestion({})).question).toMatchObject({ id: question.id, today: question.today });
    await site.pass(15_000);
    const answer = question.opponent ? { move: GOOD_MOVES[question.opponent] } : answers[question.drill];
    const given = answer ?? simulatedAnswer(question, { pace: 5, slips: 0 }, 0, random).answer;
    const verdict = await player.ok('POST', `/questions/${question.id}/answer`, given);
    expect(await player.ok('POST', `/questions/${question.id}/answer`, given)).toEqual(verdict);
    expect(verdict).toMatchObject({ lists: 'none', summary: null, today: { answers: played.length + 1 } });
    played.push({ ...verdict, stage: question.today.stage });
    await site.pass(5_000);
  }

  const drillsOf = (stage) => played.filter((each) => each.stage === stage).map(({ drill }) => drill);
  expect([...new Set(played.map(({ stage }) => stage))]).toEqual(['due', 'weakSpot', 'mix']);
  expect(drillsOf('due').sort()).toEqual([
    'count',
    'count',
    'count',
    'hanging',
    'mistake',
    'mistake',
    'mistake',
    'opening',
  ]);
  expect(new Set(drillsOf('weakSpot'))).toEqual(new Set(['count']));
  expect(drillsOf('mix').slice(0, 4)).toEqual(['count', 'count', 'count', 'hanging']);
  expect(await askToday()).toMatchObject(refusal(409, 'TODAY_DONE'));
  const { state, summary } = await player.ok('GET', '/today');
  expect({ state, ...summary }).toMatchObject({ state: 'done', answers: 16, spentMillis: 315_000, mended: 8 });
  const counts = played
    .filter(({ drill, playerRating }) => drill === 'count' && playerRating)
    .map(({ playerRating }) => playerRating);
  const change = counts.reduce((sum, rating) => sum + rating.change, 0);
  // The three retries are not rated.
  expect(summary.drills).toContainEqual({
    drill: 'count',
    answers: 3 + counts.length,
    right: 3 + counts.length,
    rating: { ...counts.at(-1), change },
  });
  expect((await drills.getTodayPlan({})).plan).toMatchObject({ state, summary });
  expect((await player.ok('GET', '/record')).sitting).toMatchObject({ lists: 'both', errors: [0] });
  expect((await askToday({ again: true })).body.today).toMatchObject({ answers: 0, spentMillis: 0 });
});
