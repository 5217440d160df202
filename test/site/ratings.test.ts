import { answeredIn } from '@chessdrills/contracts/codecs';
import { DrillEvent } from '@chessdrills/contracts/drill';
import { CALIBRATION, difficultyOf, ratingsBody, UNCALIBRATED, withRated } from '@chessdrills/drills';
import { strFromU8, unzipSync } from 'fflate';
import { apiClient, channelTo, refused } from '../support/api-client';
import { actingAs, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { drill } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const countOf = async (player) => (await player.ok('GET', '/ratings')).ratings.find((each) => each.drill === 'count');
const streamOf = (player) => site.server.host.storage.eventStore('drill', drill.log).readStream(player.id, 0, 1_000);
const askedOf = async (player) =>
  (await streamOf(player)).flatMap(({ type, data }) => (type === 'QuestionAsked' ? data.question : []));
const blankFor = ({ drill, squares = [] }) =>
  ({
    count: { counts: Object.fromEntries(squares.map((name) => [name, { white: 0, black: 0 }])) },
    hanging: { hanging: [] },
  })[drill] ?? { safe: true };

test('right answers raise the rating and bring harder questions, but not at a picked level or in ranked play', async () => {
  const player = await new Player(site).join();
  expect(await countOf(player)).toEqual({
    drill: 'count',
    rating: 1_000,
    deviation: 350,
    provisional: true,
    answers: 0,
  });
  const verdicts = [];
  for (let i = 0; i < 20; i++) verdicts.push(await player.play({ focus: 'myLevel' }));
  const { rating } = await countOf(player);
  expect(rating).toBeGreaterThan(1_400);
  expect(1_000 + verdicts.reduce((sum, { playerRating }) => sum + playerRating.change, 0)).toBe(rating);
  expect(verdicts[19].summary.rating).toMatchObject({ rating, change: rating - verdicts[9].summary.rating.rating });

  const prompts = [await player.ask({ focus: 'myLevel' }), await player.ask({ lists: 'none', level: 1 })];
  expect(JSON.stringify(prompts)).not.toMatch(/difficulty/);
  for (let i = 0; i < 10; i++) await player.play({ lists: 'both' });
  const [aimed, picked, ...ranked] = (await askedOf(player)).slice(20);
  expect(aimed.difficulty).toBeGreaterThan(1_200);
  expect(picked.squares.flatMap(({ ideas }) => ideas).filter((idea) => idea !== 'direct')).toEqual([]);
  const ideas = new Set(ranked.flatMap(({ squares }) => squares.flatMap((square) => square.ideas)));
  expect(['direct', 'xray', 'pin']).toEqual(expect.arrayContaining([...ideas]));
  expect(await countOf(player)).toMatchObject({ answers: 30 });
});

test('first attempts calibrate what is asked later, and ratings rebuilt from the log equal the live ones', async () => {
  const [operator, player] = [await firstOperator(site), await new Player(site).signUp()];
  // Someone who finds x-rays far harder than pins.
  for (let i = 0; i < 30; i++) await player.play({ level: 2 + (i % 2), error: 1 - (i % 2) });
  await site.settled();
  site.now += CALIBRATION.everyMillis;
  await site.clients.drill.ping({});
  await eventually(async () => {
    await player.ask({ level: 2 });
    const question = (await askedOf(player)).at(-1);
    expect(question.difficulty).toBeGreaterThan(difficultyOf(question, UNCALIBRATED) + 20);
  });
  for (let i = 0; i < 3; i++) await player.play({ level: 2 });

  const live = await player.ok('GET', '/ratings');
  const published = (await streamOf(player)).flatMap((event) => drill.log.publish(event) ?? []);
  const answers = published.flatMap((bytes) => answeredIn(DrillEvent.decode(bytes), new Date(0)) ?? []);
  expect(ratingsBody(answers.reduce(withRated, {}))).toEqual(live);

  const history = await player.ok('GET', '/ratings/history');
  const { rating, deviation } = await countOf(player);
  expect(history.drills[0].points.at(-1)).toMatchObject({ rating, deviation });
  await operator.ok('POST', '/admin/views/rebuild', { service: 'drill', view: 'ratings' });
  await eventually(async () => {
    const { services } = await operator.ok('GET', '/admin/health');
    expect(services.flatMap(({ readers }) => readers).filter(({ rebuild }) => rebuild)).toEqual([]);
  });
  expect(await player.ok('GET', '/ratings/history')).toEqual(history);

  const download = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: player.cookie } });
  const files = unzipSync(new Uint8Array(await download.arrayBuffer()));
  expect(JSON.parse(strFromU8(files['ratings.json']))).toEqual({ ...live, history: history.drills });

  const lateToken = await actingAs(player);
  await player.ok('POST', '/account/deletion', { password: PASSWORD });
  await eventually(async () =>
    expect(await site.clients.drill.getRatingHistory({}, lateToken)).toEqual({ drills: [] }),
  );
});

// cards.test.ts plays a whole session of Today, with something due of every kind.
test('two tabs and a program share one session of Today, which a lost reply neither skips nor starts twice', async () => {
  const [player, channel] = [await new Player(site).signUp(), channelTo(site.server.gateway.grpcPort)];
  const { drills } = apiClient(channel, (await player.ok('POST', '/keys', { name: 'A', scopes: ['drills'] })).secret);
  const ask = (body = {}) => player.ok('POST', '/today/questions', { minutes: 5, ...body });
  async function answerSlowly(question) {
    await site.pass(90_000);
    return player.ok('POST', `/questions/${question.id}/answer`, blankFor(question));
  }
  try {
    await refused(drills.askTodayQuestion({ minutes: 7 }), 'INVALID_ARGUMENT', 'INVALID_MINUTES');
    await refused(drills.getTodayPlan({ timeZone: 'Europe/Atlantis' }), 'INVALID_ARGUMENT', 'INVALID_TIME_ZONE');
    const [first, twin, { question }] = await Promise.all([ask(), ask(), drills.askTodayQuestion({ minutes: 5 })]);
    expect([twin.id, question.id]).toEqual([first.id, first.id]);
    expect(JSON.stringify([first, question])).not.toMatch(/difficulty|startedAt/);

    // Another drill takes the open question's place, and the session goes on without it.
    await player.play({ lists: 'none' });
    const late = await player.send('POST', `/questions/${first.id}/answer`, blankFor(first));
    expect(late).toMatchObject(refusal(409, 'QUESTION_REPLACED'));
    for (let answers = 1; answers <= 4; answers++)
      expect((await answerSlowly(await ask())).today.answers).toBe(answers);
    await refused(drills.askTodayQuestion({}), 'FAILED_PRECONDITION', 'TODAY_DONE');
    expect((await drills.getTodayPlan({})).plan).toMatchObject({ state: 'done', summary: { answers: 4 } });

    const again = await ask({ again: true });
    expect(await ask({ again: true })).toEqual(again);
    await answerSlowly(again);
    expect((await ask({ again: true })).today.answers).toBe(1);
  } finally {
    channel.close();
  }
});
