// One deployment, a crowd and a classroom go through every fault in turn. The last tests check what is left.
import { DrillEvent, DrillServiceDefinition } from '@chessdrills/contracts/drill';
import { REVIEW_ALLOWANCE } from '@chessdrills/drills';
import { chromium } from '@playwright/test';
import { createChannel, createClient, Metadata, Status } from 'nice-grpc';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { replayed, rowsOf } from '../support/analyst';
import { expectedList } from '../support/expected-lists';
import { bothLists, PASSWORD, Player, refusal, rightCounts } from '../support/player';
import { eventually, run } from '../support/process';
import { runSql, temporaryFolder } from '../../packages/runtime/test/databases';
import playwright from '../../playwright.config';
import { createClients } from '../support/product';
import { startOwnKafka, startOwnPostgres } from '../support/servers/index.js';
import { Classroom } from './classroom';
import { Crowd, PatientPlayer } from './crowd';
import { Deployment } from './deployment';
import { Learner, LIBRARY_GAMES, OWN_GAMES } from './learner';
import { Topics } from './topics';

const SCORES = 'service="ranking",view="scores"';
const WHAT_IF = { kind: 'lists', normal: { minAnswers: 1 } };
let database, broker, site, topics, echo, crowd, players, classroom, operator, replay;
const backups = temporaryFolder();
/** The first one's jobs meet no fault. */
const learners = [];

const command = (...args) => run(args, site.of('ranking')[0].environment);
const get = (player, path) => player.send('GET', path);

async function whileKilled(replicas, meanwhile) {
  await site.end(replicas, 'SIGKILL');
  try {
    await meanwhile();
  } finally {
    await site.start(replicas);
  }
  await crowd.playsOn();
}

/** Holds up all writes to the tables, until the function that it returns is called or PostgreSQL is killed. */
async function lock(tables) {
  const client = new pg.Client(database.url).on('error', () => undefined);
  await client.connect();
  await client.query(`begin; lock ${tables} in exclusive mode`);
  return () => client.end();
}

async function whileLocked(tables, meanwhile) {
  const unlock = await lock(tables);
  await meanwhile().finally(unlock);
}

const untilFound = (query) => eventually(async () => expect(await runSql(database.url, query)).not.toEqual([]));
const untilBlocked = (table) =>
  untilFound(`select from pg_locks where not granted and relation = '${table}'::regclass`);

/** Has the fault strike between a game's review and its cards, and inside a transaction of an import. */
function amidJobs(fault) {
  return whileLocked('analysis.mistake_cards, analysis.games', async () => {
    const learner = await new Learner(site).signUp();
    learners.push(await learner.sendFiles());
    await untilBlocked('analysis.mistake_cards');
    await untilBlocked('analysis.games');
    await fault();
  });
}

/** Asks as a visitor: a signed-in request would itself bring that player's score up to date. */
function listsAreRight() {
  const expected = { normal: expectedList(players, 'normal'), blitz: expectedList(players, 'blitz') };
  return eventually(async () => expect(await bothLists(site)).toMatchObject(expected), 60);
}

beforeAll(async () => {
  [database, broker] = await Promise.all([startOwnPostgres(), startOwnKafka()]);
  process.stderr.write(`The fault suite kills its own servers: ${database.description}; ${broker.description}\n`);
  const places = { databaseUrl: database.url, brokers: broker.brokers, backupFolder: backups.path };
  site = await Deployment.plan({ drill: 2, ranking: 2 }, places);
  // All at once on an empty database, so that the replicas' migrations race.
  await site.start();
  topics = new Topics(broker.brokers);
  players = await Promise.all(Array.from({ length: 8 }, () => new PatientPlayer(site).join()));
  await eventually(async () => expect(await topics.names()).toHaveLength(4));
  echo = await topics.echo();
  crowd = new Crowd([...players]);
  crowd.start();
  classroom = await Classroom.signUp(site);
  classroom.start();
  learners.push(await (await new Learner(site).signUp()).sendFiles());
  const [, token] = await site.of('gateway')[0].process.printed(/first-operator#(\S+)\n/);
  operator = new Player(site);
  await operator.ok('POST', '/accounts/operator', { username: operator.username, password: PASSWORD, token });
}, 600_000);

afterAll(async () => {
  await Promise.allSettled([crowd?.stop(), classroom?.stop()]);
  await echo?.stop();
  await site?.end(site.replicas, 'SIGKILL');
  await Promise.all([database?.stop(), broker?.stop()]);
  backups.remove();
});

describe('in good health', () => {
  test('both replicas of drill and of ranking do work', async () => {
    await crowd.playsOn();
    const answers =
      'chessdrills_grpc_call_seconds_count{method="/chessdrills.drill.v1.DrillService/AnswerQuestion",status="OK"}';
    expect(Math.min(...(await site.metric('drill', answers)))).toBeGreaterThan(0);
    // The crowd could fall on one replica's partitions, so more players come until both have had some.
    await eventually(async () => {
      await (await new Player(site).signUp()).ok('POST', '/record/reset', {});
      const repeats = await site.metric('ranking', `chessdrills_view_events_total{${SCORES},outcome="repeat"}`);
      expect(Math.min(...repeats)).toBeGreaterThan(0);
    });
  });

  test('an internal port refuses a caller without the service credential', async () => {
    const channel = createChannel(`127.0.0.1:${site.of('drill')[0].environment.INTERNAL_PORT}`);
    const ping = (metadata) => createClient(DrillServiceDefinition, channel).ping({}, { metadata: Metadata(metadata) });
    for (const metadata of [{}, { 'chessdrills-service-credential': 'wrong' }]) {
      await expect(ping(metadata)).rejects.toMatchObject({ code: Status.UNAUTHENTICATED });
    }
    channel.close();
  });

  test('a question asked while appends are stalled does not cost the time that it went unseen', async () => {
    const player = await new PatientPlayer(site).join();
    let asking;
    await whileLocked('drill.events', () => ((asking = player.ask()), setTimeout(12_000)));
    await player.answer(await asking);
    expect((await player.standing()).meanSeconds ?? 0).toBeLessThan(10);
  });

  test("a request's id follows it across gRPC and Kafka", async () => {
    const player = await new Player(site).join();
    const requestId = (await player.send('POST', '/record/reset', {})).headers.get('x-request-id');
    for (const [service, msg] of [
      ['gateway', 'Request served'],
      ['drill', 'Call served'],
      ['ranking', 'Event applied'],
    ]) {
      await eventually(() =>
        expect(site.logs(service)).toContainEqual(expect.objectContaining({ requestId, service, msg })),
      );
    }
  });

  test('consumer lag rises while a view is held up, and falls after', async () => {
    const lag = async () => Math.max(...(await site.metric('ranking', `chessdrills_consumer_lag_events{${SCORES}}`)));
    await whileLocked('ranking.scores', () => eventually(async () => expect(await lag()).toBeGreaterThan(100)));
    await eventually(async () => expect(await lag()).toBeLessThan(50));
  });

  test('games are reviewed, and a library is imported', async () => {
    const { mistakes, ...outcome } = await learners[0].outcome();
    expect(mistakes.map(([ply]) => ply)).toEqual(expect.arrayContaining(OWN_GAMES.map(({ ply }) => ply)));
    expect(outcome).toMatchObject({
      reviewed: OWN_GAMES.length,
      cards: { cards: mistakes.length },
      reviewsLeft: REVIEW_ALLOWANCE.atFirst - OWN_GAMES.length,
      library: { state: 'ready', games: LIBRARY_GAMES },
    });
  });
});

describe('under kill -9', () => {
  test.each(['drill', 'ranking'])('of one %s replica, the other carries on', async (service) => {
    await whileKilled(site.of(service).slice(0, 1), async () => {
      await crowd.playsOn(10);
      expect((await get(players[0], '/rankings/normal')).status).toBe(200);
    });
  });

  test('of ranking, in the middle of a replay, players keep drilling', async () => {
    await whileLocked('ranking.replay_chunks', async () => {
      replay = await operator.ok('POST', '/replays', WHAT_IF);
      await untilBlocked('ranking.replay_chunks');
      await site.end(site.of('ranking'), 'SIGKILL');
    });
    await whileKilled(site.of('ranking'), async () => {
      expect(await get(players[0], '/rankings/normal')).toMatchObject(refusal(503, 'UNAVAILABLE'));
      await crowd.playsOn(10);
    });
  });

  test('of billing, members keep playing ranked', () => whileKilled(site.of('billing'), () => crowd.playsOn(10)));

  test('of analysis, in the middle of its jobs, play goes on when it is back', async () => {
    await amidJobs(() => site.end(site.of('analysis'), 'SIGKILL'));
    await whileKilled(site.of('analysis'), () => setTimeout(3_000));
  });

  test('of account, nobody is signed out', async () => {
    await whileKilled(site.of('account'), async () => {
      expect(await get(players[0], '/sessions/current')).toMatchObject(refusal(503, 'UNAVAILABLE'));
    });
    expect((await players[0].ok('GET', '/sessions/current')).account.username).toBe(players[0].username);
  });

  test('of the gateway, play goes on when it is back', () => whileKilled(site.of('gateway'), () => setTimeout(3_000)));

  test('of drill, the page says so and recovers by itself, and nobody is charged a miss', async () => {
    const browser = await chromium.launch(playwright.use.launchOptions);
    try {
      const page = await browser.newPage({ baseURL: site.url });
      page.setDefaultTimeout(60_000);
      const call = async (method, path, data?) => (await page.request.fetch(`/api/v1${path}`, { method, data })).json();
      await call('POST', '/accounts', { username: 'In a browser', password: PASSWORD });
      await call('POST', '/membership/free', {});
      await page.goto('/drill/ranked');
      const asked = page.waitForResponse('**/questions');
      await page.getByRole('button', { name: 'Start the clock' }).click();
      await asked;
      await page
        .getByRole('group', { name: 'Marked squares' })
        .getByRole('button', { name: /White blank/ })
        .first()
        .waitFor();
      await page.keyboard.type('555555');

      await whileKilled(site.of('drill'), async () => {
        await page.keyboard.press('Enter');
        await page.getByRole('alert').getByText('cannot be reached').waitFor();
        await setTimeout(10_000);
      });
      await page.getByRole('heading', { name: 'Not scored' }).waitFor();
      expect(await page.getByRole('alert').getByText('cannot be reached').count()).toBe(0);
      expect((await call('GET', '/rankings/normal')).own).toMatchObject({ answers: 0 });
    } finally {
      await browser.close();
    }
  });

  test('of drill, after it has stored a set and an answer and before it has replied, each counts once', async () => {
    const [coach, pupil] = await Promise.all([new PatientPlayer(site).signUp(), new PatientPlayer(site).signUp()]);
    const make = (title) => coach.ok('POST', '/sets', { title, parts: [{ drill: 'count', count: 2 }] });
    const first = await make('First');
    const question = await pupil.ok('POST', `/sets/${first.id}/questions`, {});
    let replies;
    await whileLocked('drill.events, drill.receipts', async () => {
      replies = Promise.all([make('Second'), pupil.answer(question, 2)]);
      await untilFound(`select from drill.sets where title = 'Second'`);
      await untilFound(`select from drill.set_attempts where player_id = '${pupil.id}' and unsent = 1`);
      await site.end(site.of('drill'), 'SIGKILL');
    });
    await site.start(site.of('drill'));

    const [second, { millis }] = await replies;
    expect((await coach.ok('GET', '/sets')).made).toMatchObject([{ id: second.id }, { id: first.id }]);
    const results = await coach.ok('GET', `/sets/${first.id}/results`);
    expect(results.players).toMatchObject([{ username: pupil.username, answers: [{ error: 2, millis }] }]);
    expect(await pupil.ok('GET', '/progress')).toMatchObject({ answers: 1 });
    await crowd.playsOn();
  });

  test('of the broker, players keep drilling, and the relay shows its backlog', async () => {
    await broker.kill();
    try {
      await crowd.playsOn(15);
      const [behind] = await site.metric('drill', 'chessdrills_reader_lag_seconds{service="drill",reader="relay"}');
      expect(behind).toBeGreaterThan(1);
    } finally {
      await broker.restart();
    }
    await crowd.playsOn();
  });

  test('of PostgreSQL, the services stay live but not ready, and recover without a restart', async () => {
    const [drill] = site.of('drill');
    const thinking = await new PatientPlayer(site).join();
    let question;
    await amidJobs(async () => {
      question = await thinking.ask();
      await database.kill();
    });
    try {
      expect([(await site.probe(drill, '/healthz')).status, (await site.probe(drill, '/readyz')).status]).toEqual([
        200, 503,
      ]);
      expect(await get(players[0], '/record')).toMatchObject(refusal(503, 'UNAVAILABLE'));
      await setTimeout(11_000);
    } finally {
      await database.restart();
    }
    await site.ready();
    expect(await thinking.answer(question, 4)).toMatchObject({ outcome: 'void' });
    await crowd.playsOn();
  });
});

describe('afterwards', () => {
  test('the lists equal those worked out from what the players were told', async () => {
    // Enough for those who reset to be listed again.
    await crowd.playsOn(45);
    await crowd.stop();
    expect(expectedList(players, 'normal').length).toBeGreaterThanOrEqual(4);
    await listsAreRight();
  });

  test('each rating is the sum of the changes that its player was told, in the state and in the view', async () => {
    for (const player of players) {
      const rated = player.told.filter(({ outcome }) => outcome && outcome !== 'void');
      const rating = rated.reduce((sum, { playerRating }) => sum + playerRating.change, 1_000);
      const { ratings } = await player.ok('GET', '/ratings');
      expect(ratings.find(({ drill }) => drill === 'count')).toMatchObject({ rating, answers: rated.length });
      const { drills } = await player.ok('GET', '/ratings/history');
      expect(drills.find(({ drill }) => drill === 'count').points.at(-1)).toMatchObject({ rating });
    }
  });

  test('the coach has each set once, and its grid holds what the pupils were told', async () => {
    await classroom.stop();
    const { coach, pupils, sets } = classroom;
    expect(sets.length).toBeGreaterThan(2);
    expect((await coach.ok('GET', '/sets')).made.map(({ id }) => id).reverse()).toEqual(sets.map(({ id }) => id));
    const byName = (rows) => rows.toSorted((a, b) => a.username.localeCompare(b.username));
    for (const { id, told } of sets) {
      expect(byName((await coach.ok('GET', `/sets/${id}/results`)).players)).toMatchObject(byName(told));
    }
    for (const pupil of pupils) {
      await eventually(async () => expect((await pupil.ok('GET', '/progress')).answers).toBe(pupil.told.length));
    }
  });

  test('the interrupted reviews, imports and replay have ended as unbroken ones do, and left the queue', async () => {
    const [unbroken, ...interrupted] = await Promise.all(learners.map((learner) => learner.outcome()));
    expect(interrupted).toEqual([unbroken, unbroken]);

    const again = await replayed(operator, { ...WHAT_IF, moment: replay.moment });
    expect(await operator.ok('GET', `/replays/${replay.id}`)).toMatchObject({ state: again.state, lists: again.lists });
    expect(await rowsOf(operator, again)).not.toEqual([]);
    expect(await rowsOf(operator, replay)).toEqual(await rowsOf(operator, again));

    const left = `select kind from analysis.jobs where kind <> 'check games' union all select kind from ranking.jobs`;
    await eventually(async () => expect(await runSql(database.url, left)).toEqual([]));
  });

  test('every message was delivered twice, and nothing is parked', async () => {
    const answers = players.flatMap(({ told }) => told).length;
    await eventually(() => expect(Math.min(echo.seen.originals, echo.seen.echoes)).toBeGreaterThan(answers));
    await eventually(async () =>
      expect(await site.metric('ranking', `chessdrills_consumer_lag_events{${SCORES}}`)).toEqual([0, 0]),
    );
    await echo.stop();
    await listsAreRight();
    expect(await command('parked')).toEqual({ status: 0, output: 'Nothing is parked.\n' });
  });

  test('the log holds each acknowledged answer and reset once, in order, and no timeout', async () => {
    const { DRILL_ADDRESS, SERVICE_CREDENTIAL } = site.of('gateway')[0].environment;
    const clients = createClients(() => DRILL_ADDRESS, SERVICE_CREDENTIAL);
    for (const { id: stream, told } of players) {
      const [closed, resets] = [[], []];
      for (let page = { more: true }; page.more;) {
        page = await clients.log('drill').readEvents({ log: 'drill', stream, afterVersion: page.version });
        const events = page.events.map(({ payload }) => DrillEvent.decode(payload).event);
        resets.push(...events.filter(({ $case }) => $case === 'recordReset'));
        closed.push(...events.filter(({ $case }) => $case === 'questionClosed').map(({ value }) => value));
      }
      expect(resets).toHaveLength(told.filter(({ reset }) => reset).length);
      const inLog = closed.filter(({ outcome }) => outcome !== 'OUTCOME_VOID');
      const acknowledged = told.filter(({ outcome }) => outcome && outcome !== 'void');
      expect(inLog).toMatchObject(
        acknowledged.map(({ id, error, millis }) => ({ questionId: id, error, millis, outcome: 'OUTCOME_ANSWERED' })),
      );
    }
    clients.close();
  });

  test('a poison message parks one player, visibly, until an operator retries', async () => {
    const [poisoned, , healthy] = players;
    const entryOf = async ({ username }) => (await bothLists(site)).normal.find((entry) => entry.username === username);
    const parked = async () =>
      JSON.parse((await command('parked', '--json')).output).filter(({ service }) => service === 'ranking');
    const topic = (await topics.names()).find((name) => name.includes('.drill.'));
    const before = await entryOf(poisoned);
    await topics.send(topic, [{ key: poisoned.id, value: 'not protobuf' }]);
    await eventually(async () =>
      expect(await parked()).toMatchObject([{ stream: poisoned.id, cause: expect.stringContaining('not an event') }]),
    );

    const { answers } = await entryOf(healthy);
    for (const player of [poisoned, healthy]) await player.play({ lists: 'both' });
    await eventually(async () => expect(await entryOf(healthy)).toMatchObject({ answers: answers + 1 }));
    expect(await entryOf(poisoned)).toMatchObject({ answers: before.answers, delayed: true });
    expect(await site.metric('ranking', `chessdrills_parked_streams{${SCORES}}`)).toEqual([1, 1]);

    expect(await command('retry', poisoned.id)).toMatchObject({ status: 0 });
    await listsAreRight();
    await eventually(async () => expect(await parked()).toEqual([]));
  });

  test('the lists rebuild from the log when Kafka no longer has the events', async () => {
    await topics.forgetEverything();
    await runSql(database.url, 'update ranking.scores set error = error + 1');
    expect(await command('rebuild', 'ranking')).toMatchObject({ status: 0 });
    await listsAreRight();
  });

  test('SIGTERM lets a request in hand finish, and each process then ends cleanly', async () => {
    const [player] = players;
    const question = await player.ask({ lists: 'both' });
    let answering, exits;
    await whileLocked('drill.events', async () => {
      answering = player.send('POST', `/questions/${question.id}/answer`, { counts: rightCounts(question) });
      await eventually(async () =>
        expect(await runSql(database.url, 'select 1 from pg_locks where not granted')).not.toHaveLength(0),
      );
      exits = site.end(site.replicas, 'SIGTERM');
      await eventually(async () => expect((await site.probe(site.of('gateway')[0], '/readyz')).status).toBe(503));
    });
    expect(await answering).toMatchObject({ status: 200, body: { error: 0 } });
    expect(await exits).toEqual(site.replicas.map(() => 0));
  });
});
