// Takes every registered drill through every way of playing it. A new drill needs no line here, unless it is private.
import { withoutCounters } from '@chessdrills/chess';
import { answerCodec, exerciseCodec, questionCodec, verdictCodec } from '@chessdrills/contracts/codecs';
import { DEFAULT_RULES, DRILL_NAMES, DRILLS, ratingsBody, reportProgress, seededRandom } from '@chessdrills/drills';
import { positionsOf, questionFen } from '@chessdrills/drills/positions/game-positions';
import { jest } from '@jest/globals';
import { z } from 'zod';
import { answerTo } from '../../cli/src/demo/answers';
import { downloaded, replayed } from '../support/analyst';
import { apiClient, channelTo, refused } from '../support/api-client';
import { asJson, LocalPlayer } from '../support/local-player';
import { firstOperator } from '../support/operator';
import { cardsOf, copyGames, playerWithCards } from '../support/own-cards';
import { Player, refusal } from '../support/player';
import { drill as drillService } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const random = seededRandom(15);
const SLOPPY = { pace: 5, slips: 0.15 };
/** The drills that ask only from the player's own games. */
const OWN_GAMES = ['mistake'];
let channel, analyst, reviewed;

beforeAll(async () => {
  channel = channelTo(site.server.gateway.grpcPort);
  analyst = await firstOperator(site);
  reviewed = await playerWithCards(site);
}, 120_000);
afterAll(() => channel.close());
afterEach(() => jest.restoreAllMocks());

const newPlayer = async () => copyGames(reviewed, await new Player(site).signUp());

async function overHttp() {
  const player = await newPlayer();
  return Object.assign(player, { reply: ({ id }, answer) => player.ok('POST', `/questions/${id}/answer`, answer) });
}

async function overGrpc() {
  const player = await newPlayer();
  const { secret } = await player.ok('POST', '/keys', { name: 'Script', scopes: ['drills'] });
  const { drills } = apiClient(channel, secret);
  return Object.assign(player, {
    async ask(request) {
      const { question } = await drills.askQuestion({ exercise: exerciseCodec.encode(request) });
      return asJson(questionCodec.decode(question));
    },
    async reply({ id }, answer) {
      const { verdict } = await drills.answerQuestion({ questionId: id, answer: answerCodec.encode(answer) });
      return asJson(verdictCodec.decode(verdict));
    },
  });
}

const onDevice = (owner = reviewed) => new LocalPlayer(() => site.now, cardsOf(owner));

async function play(player, request) {
  const question = await player.ask(request);
  const { millis, answer } = answerTo(question, SLOPPY, 0, random);
  await site.pass(millis);
  return { question, answer, verdict: await player.reply(question, answer) };
}

/** The open question with its solution, which no route gives. */
async function storedQuestion(player) {
  const events = await site.server.host.storage
    .eventStore('drill', drillService.log)
    .readStream(player.id, (await site.version(player)) - 1, 1);
  return events[0].data.question;
}

/** A request for each of the drill's levels and variants, found among the values of its options. */
function requestsFor(drill) {
  const { schemas, variant } = DRILLS[drill];
  const choices = Object.entries(schemas.options).reduce(
    (chosen, [name, schema]) => {
      const { type, enum: values = type === 'boolean' ? [true] : [] } = z.toJSONSchema(schema);
      return [...chosen, ...chosen.flatMap((options) => values.map((value) => ({ ...options, [name]: value })))];
    },
    [{}],
  );
  const byVariant = new Map([...choices, {}].map((options) => [JSON.stringify(variant(options)), options]));
  return [...byVariant.values()].map((options) => ({ drill, ...options }));
}

const withoutId = ({ id, ...body }) => body;

describe.each(DRILL_NAMES)('%s', (drill) => {
  const [definition, isOwn] = [DRILLS[drill], OWN_GAMES.includes(drill)];

  test('each of its variants can be asked for', () => {
    const reached = requestsFor(drill).flatMap((request) => definition.variant(request).series ?? []);
    expect(new Set(reached)).toEqual(new Set(Object.keys(definition.variants)));
  });

  describe.each([
    ['HTTP', overHttp],
    ['gRPC', overGrpc],
  ])('over %s', (_way, signUp) => {
    test('the practice app, given the same questions and answers, has the same bodies to the end of a sitting', async () => {
      const player = await signUp();
      const local = onDevice(player);
      // The server has its own copy of the registry.
      const draw = jest.spyOn(definition, 'ask');
      const requests = requestsFor(drill);
      for (const request of requests) {
        let verdict;
        do {
          const question = await player.ask(request);
          draw.mockResolvedValue(await storedQuestion(player));
          const twin = await local.ask(request);
          expect(withoutId(twin)).toEqual(withoutId(question));

          const { millis, answer } = answerTo(question, SLOPPY, 0, random);
          await site.pass(millis);
          verdict = await player.reply(question, answer);
          expect(verdict).toMatchObject({ drill, outcome: 'answered', millis });
          expect(await local.reply(twin, answer)).toEqual(verdict);
          if (verdict.sitting.errors.length === 1) expect(await player.reply(question, answer)).toEqual(verdict);
        } while (request === requests.at(-1) && !verdict.summary);
      }
    });
  });

  test('results from the practice app count once, and give the account the progress that the device has', async () => {
    const [player, local] = [await overHttp(), onDevice()];
    for (const request of requestsFor(drill)) for (let n = 0; n < 3; n++) await play(local, request);
    const { results, history } = local;
    const upload = () => player.ok('POST', '/progress/results', { results });
    expect(await upload()).toEqual({ stored: results.length, known: 0, refused: 0 });
    expect(await upload()).toEqual({ stored: 0, known: results.length, refused: 0 });

    const report = reportProgress(history.progress, DEFAULT_RULES.normal.penaltyMillis);
    expect(await player.ok('GET', '/progress')).toEqual(asJson(report));
    expect(await player.ok('GET', '/ratings')).toEqual(ratingsBody(history.ratings));
    expect((await player.ok('GET', `/progress/answers?drill=${drill}`)).answers).toEqual(
      asJson(history.pastAnswers(drill)),
    );
  });

  test(
    isOwn ? 'it cannot be reported' : 'a report shows an operator what was asked, its solution and the answer',
    async () => {
      const player = await overHttp();
      const { question, verdict } = await play(player, { drill });
      expect(verdict.isPrivate).toBe(isOwn);
      const filing = ['POST', `/questions/${question.id}/report`, { kind: 'wrongAnswer' }];
      if (isOwn) return expect(await player.send(...filing)).toMatchObject(refusal(409, 'NOT_REPORTABLE'));
      await player.ok(...filing);
      const { reports } = await analyst.ok('GET', '/admin/reports');
      const report = reports.find(({ player: { id } }) => id === player.id);
      expect(report).toMatchObject({
        drill,
        kind: 'wrongAnswer',
        move: question.move ?? null,
        line: verdict.line ?? [],
      });
      expect(withoutCounters(report.fen)).toBe(withoutCounters(question.fen));
      expect(report.squares.map(({ square }) => square)).toEqual(question.squares ?? []);
      expect(report.parts.every(({ correct }) => correct)).toBe(verdict.error === 0);
      if (verdict.reason) expect(report.reasons).toContain(verdict.reason);
    },
  );

  const retry = { drill, focus: 'misses' };

  if (definition.retry) {
    test.each([
      ['over HTTP', overHttp],
      ['over gRPC', overGrpc],
      ['in the practice app', onDevice],
    ])('a miss comes back %s', async (_way, start) => {
      const player = await start();
      await expect(player.ask(retry)).rejects.toThrow('You have nothing to retry');
      let played;
      do played = await play(player, { drill });
      while (played.verdict.error === 0);

      const again = await player.ask(retry);
      expect(again).toMatchObject({ drill, fen: played.question.fen, sitting: { focus: 'misses' } });
      await site.pass(1_000);
      expect((await player.reply(again, played.answer)).error).toBe(played.verdict.error);
    });
  } else {
    test('a retry is refused everywhere', async () => {
      expect(await (await overHttp()).send('POST', '/questions', retry)).toMatchObject(refusal(400, 'INVALID_REQUEST'));
      await refused((await overGrpc()).ask(retry), 'INVALID_ARGUMENT', 'INVALID_FOCUS');
      await expect(onDevice().ask(retry)).rejects.toMatchObject({ reason: 'INVALID_FOCUS' });
    });
  }

  test('a replay gives an analyst each answer as it was marked, and today’s rules change no mark', async () => {
    const player = await overHttp();
    await player.ok('POST', '/membership/free', {});
    const played = [];
    for (const request of requestsFor(drill)) played.push(await play(player, request));
    // The history is folded from the published events, and the rating from the player's own.
    const { ratings } = await player.ok('GET', '/ratings');
    const live = ratings.filter(({ answers }) => answers > 0).map(({ rating, deviation }) => ({ rating, deviation }));
    const { drills: folded } = await player.ok('GET', '/ratings/history');
    expect(folded.map(({ points }) => points.at(-1))).toMatchObject(live);
    expect(live).toHaveLength(definition.rating ? 1 : 0);
    expect(played[0].question.lists).toBe(definition.score ? 'both' : 'none');

    const { text } = await downloaded(analyst, `/replay/answers?format=jsonl&member=${player.id}&drill=${drill}`);
    const rows = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(rows).toMatchObject(
      played.map(({ question: { fen }, verdict: { error } }) => ({ drill, error, ...(!isOwn && { fen }) })),
    );
    const { entries } = await analyst.ok('GET', `/replay/members/${player.id}/history?drill=${drill}`);
    const areRight = entries.flatMap(({ answer }) => answer?.parts.every(({ correct }) => correct) ?? []);
    if (isOwn) expect(entries.flatMap(({ answer }) => answer ?? [])).toMatchObject(played.map(() => ({ parts: [] })));
    else expect(areRight.reverse()).toEqual(played.map(({ verdict }) => verdict.error === 0));
    const replay = await replayed(analyst, { kind: 'lists', markAgain: true });
    expect(replay).toMatchObject({ state: 'done', lists: { marksChanged: 0 } });
  });
});

test('see ahead is practice even for a member, and says nothing of where their practice would rank', async () => {
  const player = await overHttp();
  await player.ok('POST', '/membership/free', {});
  const request = { drill: 'count', seeAhead: 2 };
  expect(await player.send('POST', '/questions', { ...request, lists: 'both' })).toMatchObject(
    refusal(400, 'PRACTICE_ONLY'),
  );
  const before = await player.ok('GET', '/rankings/practice');
  expect((await play(player, request)).verdict.lists).toBe('none');
  expect(await player.ok('GET', '/rankings/practice')).toEqual(before);
});

test('retiring a reported opening position or game stops its question, and a player’s own cannot be reported', async () => {
  const [player, other] = [await overHttp(), await overHttp()];
  const report = ({ id }) => player.send('POST', `/questions/${id}/report`, { kind: 'badPosition' });
  const { question: opening } = await play(player, { drill: 'opening' });
  await report(opening);
  const { question: guess } = await play(player, { drill: 'result' });
  await report(guess);
  const { reports } = await analyst.ok('GET', '/admin/reports');
  const own = reports.filter(({ player: { id } }) => id === player.id);
  await Promise.all(own.map(({ id }) => analyst.ok('POST', `/admin/reports/${id}/retire`, {})));

  expect((await other.ask({ drill: 'opening' })).fen).not.toBe(opening.fen);
  const { startFen, moves } = await player.ok('GET', `/questions/${guess.id}/game`);
  const lastFen = questionFen(positionsOf({ startFen, moves }).at(-1).position);
  expect((await other.ok('GET', '/retired-positions')).fens).toEqual(expect.arrayContaining([guess.fen, lastFen]));

  const pgn = { 'content-type': 'application/x-chess-pgn' };
  const { repertoire } = (await player.send('POST', '/openings/uploads?colour=black', '1. a3 h6 *', pgn)).body;
  const given = { drill: 'board', fen: '6k1/8/5n2/3p4/8/8/3Q4/3R2K1 w - - 0 1' };
  for (const request of [{ drill: 'opening', repertoire: repertoire.id }, given]) {
    const { question, verdict } = await play(player, request);
    expect(verdict.isPrivate).toBe(true);
    expect(await report(question)).toMatchObject(refusal(409, 'NOT_REPORTABLE'));
  }
});
