import { strFromU8, unzipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { forgetOldDailies } from '../../services/drill/src/sets/personal';
import { insertSet } from '../../services/drill/src/sets/stored';
import { downloaded } from '../support/analyst';
import { apiClient, channelTo, refused } from '../support/api-client';
import { firstOperator } from '../support/operator';
import { copyGames } from '../support/own-cards';
import { finishedReport, gameOn, QUEEN_BLUNDER, sendGames } from '../support/own-games';
import { countsErringBy, PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { sql } from '../support/product';
import { useSite } from '../support/site';
import { imported, masterGames, OWN } from '../support/uploads';

const site = useSite();
const DAY = 86_400_000;
const AFTER_NF3 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2';

let coach, ann, ben, operator;
beforeAll(async () => {
  site.now = (Math.floor(site.now / DAY) + 1.5) * DAY;
  operator = await firstOperator(site);
  [coach, ann, ben] = ['Coach', 'Ann', 'Ben'].map((username) => Object.assign(new Player(site), { username }));
  for (const person of [coach, ann, ben]) await person.signUp();
});

const make = (parts, more = {}, maker = coach) => maker.ok('POST', '/sets', { title: 'Homework', parts, ...more });
const next = (player, set) => player.ok('POST', `/sets/${set.id}/questions`, {});
const answer = (player, question, given) => player.ok('POST', `/questions/${question.id}/answer`, given);
const suspend = ({ id }) => operator.ok('PUT', `/admin/members/${id}/suspension`, { suspended: true, reason: 'Test' });
const database = () => site.server.host.storage.database.db;
const execute = (text) => database().execute(sql.raw(text));

/** It is right in count the square, unless it is to err. */
function anyAnswer(question, error = 0) {
  if (question.squares) return { counts: countsErringBy(error, question) };
  return { hanging: { hanging: [] }, result: { result: 'draw' } }[question.drill] ?? { move: '?' };
}

async function playThrough(player, set, error = 0) {
  const played = [];
  for (let left = set.drills.length; left > 0; left--) {
    const question = await next(player, set);
    site.now += 1_000;
    played.push({ question, verdict: await answer(player, question, anyAnswer(question, error)) });
  }
  return played;
}

async function dataOf(player) {
  const response = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: player.cookie } });
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

describe('a set', () => {
  test('gives every pupil the same questions, and its maker alone the grid, the key and the CSV', async () => {
    const drills = ['count', 'board', 'hanging', 'result', 'safe', 'threat'];
    const due = new Date(site.now + 6_500).toISOString();
    const parts = drills.map((drill) => ({ drill }));
    const set = await make(parts, { due });
    const path = `/sets/${set.id}`;
    const visitor = new Player(site);
    expect(await visitor.ok('GET', path)).toEqual({ ...set, maker: 'Coach', isMine: false, drills, due });
    expect(await visitor.send('POST', `${path}/questions`, {})).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
    expect(visitor.cookie).toBe('');

    const [first, second] = [await playThrough(ann, set), await playThrough(ben, set, 1)];
    await playThrough(coach, set);
    const asked = (played) => played.map(({ question: { id, sitting, ...shown } }) => shown);
    expect(asked(second)).toEqual(asked(first));
    const common = ['drill', 'id', 'fen', 'lists', 'level', 'elapsedMillis', 'limitMillis', 'sitting', 'setId'];
    expect(first.map(({ question }) => Object.keys(question).filter((key) => !common.includes(key)))).toEqual([
      ['squares'],
      ['squares'],
      [],
      ['distance', 'leadUpFen', 'leadUp'],
      ['move'],
      ['lastMove', 'previousFen'],
    ]);
    const errors = second.map(({ verdict }) => verdict.error);
    expect(second.at(-1).verdict).toMatchObject({ summary: null, sitting: { focus: 'set', errors, length: 6 } });

    const { players, questions } = await coach.ok('GET', `${path}/results`);
    expect(players).toMatchObject([
      { username: 'Ann', answers: first.map(({ verdict: { error } }) => ({ error, millis: 1_000, late: false })) },
      { username: 'Ben', answers: errors.map((error) => ({ error, late: true })) },
    ]);
    const [square] = first[0].question.squares;
    const wrong = [{ count: 1, squares: [square], text: players[1].answers[0].given }];
    expect(questions[0]).toMatchObject({ answered: 2, right: 1, wrong });
    const sheet = await coach.ok('GET', `${path}/sheet`);
    expect(sheet.questions.map(({ fen }) => fen)).toEqual(first.map(({ question }) => question.fen));
    expect(sheet.questions[0].key.text).toBe(players[0].answers[0].given);
    const rows = (await downloaded(coach, `${path}/results.csv`)).text.trim().split('\r\n');
    expect(rows).toHaveLength(13);
    expect(rows[7]).toContain(`Ben,1,count,false,1,1,"${players[1].answers[0].given}"`);

    expect((await coach.ok('GET', '/sets')).made).toMatchObject([{ id: set.id, players: 2, finished: 2 }]);
    expect(await ann.ok('GET', '/sets')).toEqual({ made: [], played: [await ann.ok('GET', path)] });
    expect(await ann.ok('GET', path)).not.toHaveProperty('others');
    const makersOnly = [
      ['GET', '/sheet'],
      ['GET', '/results'],
      ['GET', '/results.csv'],
      ['DELETE', ''],
      ['PATCH', '', {}],
      ['POST', '/parts', { parts }],
      ['DELETE', '/questions/1'],
    ];
    for (const [method, tail, body] of makersOnly) {
      for (const other of [ann, operator])
        expect(await other.send(method, path + tail, body)).toMatchObject(refusal(404, 'SET_NOT_FOUND'));
    }
    const bens = second[0].question;
    expect(await ann.send('POST', `/questions/${bens.id}/answer`, anyAnswer(bens))).toMatchObject({ status: 404 });
    expect(await visitor.send('GET', `/questions/${bens.id}/game`)).toMatchObject({ status: 401 });
  });

  test('counts the first answer, on a clock that nothing restarts, and a second attempt changes nothing', async () => {
    const [set, pupil] = [await make([{ drill: 'count', level: 2, count: 2 }]), await new Player(site).join()];
    const [question, inOtherTab] = await Promise.all([next(pupil, set), next(pupil, set)]);
    expect(inOtherTab).toEqual(question);
    await site.pass(3_000);
    const ranked = await pupil.ask();
    expect(await next(pupil, set)).toEqual({ ...question, elapsedMillis: 3_000 });
    expect(await pupil.send('GET', `/questions/${question.id}/game`)).toMatchObject(refusal(409, 'QUESTION_OPEN'));
    const ahead = await pupil.send('POST', `/questions/${question.id.replace(/0$/, '1')}/answer`, { move: '?' });
    expect(ahead).toMatchObject(refusal(404, 'QUESTION_NOT_FOUND'));

    const [verdict, other] = await Promise.all([1, 2].map((error) => pupil.answer(question, error)));
    expect(other).toEqual(verdict);
    expect(verdict).toMatchObject({ millis: 3_000, lists: 'none' });
    expect((await pupil.ok('GET', '/record')).openRanked.id).toBe(ranked.id);
    const solver = { title: 'Key', parts: [{ drill: 'board', fen: ranked.fen }] };
    expect(await pupil.send('POST', '/sets', solver)).toMatchObject(refusal(409, 'RANKED_QUESTION_OPEN'));
    expect((await pupil.ok('GET', `/questions/${question.id}/game`)).moves).not.toEqual([]);
    await pupil.answer(await next(pupil, set));

    const everything = async () => ({
      version: await site.version(pupil),
      results: await coach.ok('GET', `/sets/${set.id}/results`),
      progress: await pupil.ok('GET', '/progress'),
      ratings: await pupil.ok('GET', '/ratings'),
    });
    const before = await everything();
    expect(before.progress).toMatchObject({ answers: 2, misses: { count: 1 } });
    expect(before.ratings).toEqual(await operator.ok('GET', '/ratings'));
    expect((await pupil.ok('GET', '/progress/today')).streak).toBe(1);
    expect(await pupil.send('POST', `/sets/${set.id}/questions`, {})).toMatchObject(refusal(409, 'SET_DONE'));
    // As after a crash between the append to the stream and the note of it.
    await execute(`update drill.set_attempts set unsent = 2 where player_id = '${pupil.id}'`);
    expect(await pupil.answer(question)).toEqual(verdict);
    expect(await everything()).toEqual(before);

    // The set's answers have not closed the ranked question, which still runs out.
    await site.pass(121_000);
    await eventually(async () => expect(await site.version(pupil)).toBe(before.version + 1));
    expect(await pupil.send('POST', '/sets', solver)).toMatchObject({ status: 201 });
  });

  test('brings back a wrong guess of a result, as it does any miss', async () => {
    const [set, pupil] = [await make([{ drill: 'result', count: 1 }]), await new Player(site).signUp()];
    const [{ question, verdict }] = await playThrough(coach, set);
    await answer(pupil, await next(pupil, set), { result: verdict.result === 'draw' ? 'white' : 'draw' });
    expect(await pupil.ask({ drill: 'result', focus: 'misses' })).toMatchObject({ fen: question.fen });
  });

  test('from its maker’s mistakes and private library opens none of their games, and touches no cards', async () => {
    await sendGames(coach, gameOn(1, QUEEN_BLUNDER) + gameOn(2));
    const library = await imported(coach, OWN, masterGames(3));
    await finishedReport(coach);
    const pupil = await copyGames(coach, await new Player(site).signUp());
    const parts = [{ drill: 'mistake' }, { drill: 'count', library: library.id }];
    const set = await make(parts);
    const tooMany = await coach.send('POST', `/sets/${set.id}/parts`, { parts: [{ drill: 'mistake' }] });
    expect(tooMany).toMatchObject(refusal(409, 'TOO_FEW_POSITIONS'));
    expect(await pupil.send('POST', '/sets', { title: 'Mine', parts })).toMatchObject(
      refusal(404, 'LIBRARY_NOT_FOUND'),
    );

    const cards = await pupil.ok('GET', '/games/cards');
    const mistake = await next(pupil, set);
    const verdict = await answer(pupil, mistake, { move: 'Qh4' });
    expect(verdict.feedback.reason).toMatch(/^Qh4 is the mistake that was played in the game/);
    const counted = await next(pupil, set);
    const seen = [mistake, verdict, counted, await pupil.answer(counted, 1)];
    for (const { id } of [mistake, counted]) {
      expect(await pupil.send('GET', `/questions/${id}/game`)).toMatchObject(refusal(404, 'NO_GAME'));
      const report = await pupil.send('POST', `/questions/${id}/report`, { kind: 'other' });
      expect(report).toMatchObject(refusal(409, 'NOT_REPORTABLE'));
    }
    expect(await pupil.ok('GET', '/games/cards')).toEqual(cards);
    const { answers } = await pupil.ok('GET', '/progress/answers?drill=mistake');
    expect(answers).toMatchObject([{ focus: 'set', recap: expect.stringMatching(/^You played Qh4, which fails\./) }]);

    const own = await answer(coach, await coach.ask({ drill: 'mistake' }), { move: '?' });
    const { 'events/drill.jsonl': events, 'sets/answers.jsonl': answered } = await dataOf(pupil);
    const reached = JSON.stringify(seen) + events + answered;
    for (const secret of [own.cardId, own.gameId, library.id, 'Rival']) expect(reached).not.toContain(secret);

    expect(await pupil.play({ focus: 'misses' })).toMatchObject({ isPrivate: true });
    const exported = (await downloaded(operator, '/replay/answers?format=jsonl')).text;
    expect(exported).toContain(pupil.id);
    for (const { fen } of [mistake, counted]) expect(exported).not.toContain(fen);
  });

  test('takes positions and moves that the engine confirms, and refuses the others plainly', async () => {
    const beforeQf3 = 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3';
    const blunder = { drill: 'safe', fen: AFTER_NF3, move: 'd8h4' };
    const set = await make([
      blunder,
      { drill: 'threat', fen: beforeQf3, move: 'Qf3' },
      { drill: 'board', fen: AFTER_NF3 },
    ]);
    const { questions } = await coach.ok('GET', `/sets/${set.id}/sheet`);
    expect(questions.slice(0, 2)).toMatchObject([
      { orientation: 'black', task: { arrows: [{ from: 'd8', to: 'h4' }] }, key: { text: 'Nxh4' } },
      { task: { text: 'White has played Qf3. Is there a threat? If so, give it.' }, key: { text: 'Qxf7#' } },
    ]);
    expect(await answer(ann, await next(ann, set), { move: 'Nxh4' })).toMatchObject({ error: 0, isPrivate: true });

    const refusals = {
      INVALID_PART: { drill: 'safe', fen: AFTER_NF3 },
      ILLEGAL_MOVE: { ...blunder, move: 'Qh5' },
      INVALID_FEN: { drill: 'count', fen: 'nonsense' },
      UNSUITABLE_POSITION: { drill: 'safe', fen: '4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1', move: 'Kd1' },
      INVALID_LEVEL: { drill: 'threat', level: 4 },
      NO_GAMES: { drill: 'mistake' },
    };
    for (const [reason, part] of Object.entries(refusals))
      expect((await ben.send('POST', '/sets', { title: 'No', parts: [part] })).body).toMatchObject({ reason });
    expect((await ben.ok('GET', '/sets')).made).toEqual([]);
  });

  test('is made and changed once however often a request is sent, and is fixed once someone starts it', async () => {
    const twice = async (method, path, body?) => {
      const headers = { 'idempotency-key': randomUUID() };
      const first = await coach.send(method, path, body, headers);
      await execute('delete from drill.receipts');
      expect((await coach.send(method, path, body, headers)).body).toEqual(first.body);
      return first.body;
    };
    const set = await twice('POST', '/sets', { title: '=Pins', parts: [{ drill: 'count', count: 2 }] });
    const path = `/sets/${set.id}`;
    await coach.answer(await next(coach, set));
    await twice('POST', `${path}/parts`, { parts: [{ drill: 'result' }] });
    expect(await twice('DELETE', `${path}/questions/1`)).toMatchObject({ drills: ['count', 'result'], marks: [] });
    const tooMany = await coach.send('POST', `${path}/parts`, { parts: [{ drill: 'count', count: 49 }] });
    expect(tooMany).toMatchObject(refusal(400, 'TOO_MANY_QUESTIONS'));

    expect(await coach.send('DELETE', `${path}/questions/${2 ** 32}`)).toMatchObject({ status: 400 });

    await next(ann, set);
    expect(await coach.send('DELETE', `${path}/questions/1`)).toMatchObject(refusal(409, 'SET_STARTED'));
    const due = new Date(site.now).toISOString();
    expect(await coach.ok('PATCH', path, { due })).toMatchObject({ title: '=Pins', due });
    expect(await coach.ok('PATCH', path, { title: 'Pins', due: null })).not.toHaveProperty('due');
    await coach.ok('DELETE', path);
    expect(await ann.send('GET', path)).toMatchObject(refusal(404, 'SET_NOT_FOUND'));
  });

  test('keeps a name text in its CSV, goes on while its maker is suspended, and not while a pupil is', async () => {
    const [maker, pupil] = [await new Player(site).signUp(), Object.assign(new Player(site), { username: '=1+1' })];
    await pupil.signUp();
    const set = await make([{ drill: 'count', count: 2 }], {}, maker);
    await suspend(maker);
    expect(await maker.send('PATCH', `/sets/${set.id}`, { title: 'New' })).toMatchObject(refusal(403, 'SUSPENDED'));
    await pupil.answer(await next(pupil, set));
    const open = await next(pupil, set);
    await suspend(pupil);
    const answered = await pupil.send('POST', `/questions/${open.id}/answer`, anyAnswer(open));
    expect(answered).toMatchObject(refusal(403, 'SUSPENDED'));
    const rows = (await downloaded(maker, `/sets/${set.id}/results.csv`)).text.trim().split('\r\n');
    expect(rows.slice(1)).toEqual([expect.stringMatching(/^'=1\+1,1,count,true,/)]);
  });

  test('is in the public API, the data download and erasure', async () => {
    const [maker, pupil] = [await new Player(site).signUp(), await new Player(site).signUp()];
    const channel = channelTo(site.server.gateway.grpcPort);
    const apiOf = async (player) =>
      apiClient(channel, (await player.ok('POST', '/keys', { name: 'A', scopes: ['drills'] })).secret);
    const [makers, pupils] = [await apiOf(maker), await apiOf(pupil)];
    const request = { title: 'Endings', parts: [{ drill: 'result', count: 2 }], requestId: randomUUID() };
    const { set } = await makers.sets.createSet(request);
    expect(await makers.sets.createSet(request)).toEqual({ set });
    await refused(
      makers.sets.createSet({ ...request, parts: [{ drill: 'opening' }] }),
      'INVALID_ARGUMENT',
      'INVALID_PART',
    );
    const { question } = await pupils.sets.askSetQuestion(set);
    await pupils.drills.answerQuestion({
      questionId: question.id,
      answer: { given: { $case: 'result', value: 'draw' } },
    });
    const players = [{ username: pupil.username, answers: [{ given: 'Draw' }] }];
    expect(await makers.sets.getSetResults(set)).toMatchObject({ results: { players } });
    expect(await pupils.sets.listSets({})).toMatchObject({ played: [{ id: set.id, maker: maker.username }] });
    await refused(pupils.sets.getSetSheet(set), 'NOT_FOUND', 'SET_NOT_FOUND');
    channel.close();

    const made = JSON.parse((await dataOf(maker))['sets/made.jsonl']);
    expect(made).toMatchObject({ title: 'Endings', questions: [{ fen: question.fen }, { drill: 'result' }] });
    const pupilsData = await dataOf(pupil);
    expect(JSON.parse(pupilsData['sets/answers.jsonl']).answers).toMatchObject([{ fen: question.fen, given: 'draw' }]);
    expect(Object.values(pupilsData).join()).not.toContain(made.questions[1].fen);

    await next(ann, set);
    const attempts = async () => (await execute(`select 1 from drill.set_attempts where set_id = '${set.id}'`)).rows;
    await pupil.ok('POST', '/account/deletion', { password: PASSWORD });
    await eventually(async () => expect(await attempts()).toHaveLength(1));
    await maker.ok('POST', '/account/deletion', { password: PASSWORD });
    await eventually(async () => expect(await attempts()).toEqual([]));
    expect(await ann.send('GET', `/sets/${set.id}`)).toMatchObject({ status: 404 });
  });
});

describe('the daily challenge', () => {
  const daily = (player) => player.ok('GET', '/sets/daily');

  test('is the same for all, needs no account, and says how others did only at its end', async () => {
    const visitor = new Player(site);
    const [set, same] = await Promise.all([daily(visitor), daily(new Player(site))]);
    expect(same).toEqual(set);
    // As a second replica does with the one that it drew.
    const rival = [{ drill: 'hanging', fen: AFTER_NF3, hanging: [] }];
    const served = await insertSet(database(), { id: set.id, title: '', createdAt: site.now }, rival);
    expect(served.outline.map(({ drill }) => drill)).toEqual(set.drills);
    const day = new Date(site.now).toISOString().slice(0, 10);
    expect(set).toMatchObject({ day, drills: ['count', 'hanging', 'safe', 'result', 'threat'], started: false });
    expect(visitor.cookie).toBe('');
    const asked = await visitor.send('POST', `/sets/${set.id}/questions`, {});
    expect(asked.headers.get('set-cookie')).toMatch(/HttpOnly/);
    expect(await new Player(site).answer(asked.body, 1)).toMatchObject({ error: 1 });

    expect((await visitor.ok('GET', `/questions/${asked.body.id}/game`)).moves).not.toEqual([]);

    const played = await playThrough(ann, set);
    expect(played[0].question.fen).toBe(asked.body.fen);
    expect(await daily(visitor)).toEqual({ ...set, started: true, marks: [{ error: 1, millis: 1 }] });
    await playThrough(visitor, { ...set, drills: set.drills.slice(1) });
    const { others } = await daily(visitor);
    const right = played.map(({ verdict }, index) => (index === 0 ? 1 : verdict.error ? 0 : 2));
    expect(others).toMatchObject({ finished: 2, right });

    // It replaces no attempt, and goes to no suspended account.
    const asVisitor = visitor.cookie;
    const suspended = await new Player(site).signUp();
    await suspend(suspended);
    for (const player of [ann, suspended]) {
      const withCookie = Object.assign(new Player(site), { cookie: `${player.cookie}; ${asVisitor}` });
      expect(await daily(withCookie)).toEqual(await daily(player));
    }

    // They sign up, and keep the attempt.
    await visitor.signUp();
    visitor.cookie += `; ${asVisitor}`;
    expect(await visitor.send('POST', `/sets/${set.id}/questions`, {})).toMatchObject(refusal(409, 'SET_DONE'));
    expect(await daily(visitor)).toMatchObject({ started: true, others });
    expect(await visitor.ok('GET', '/progress')).toMatchObject({ answers: 5 });
    for (const tail of ['sheet', 'results'])
      expect(await operator.send('GET', `/sets/${set.id}/${tail}`)).toMatchObject(refusal(404, 'SET_NOT_FOUND'));
  });

  test('loses a position that is retired, for everyone', async () => {
    const set = await daily(ben);
    const [{ question }] = await playThrough(ben, { ...set, drills: ['count'] });
    const before = await daily(ann);
    await ben.ok('POST', `/questions/${question.id}/report`, { kind: 'other' });
    const { reports } = await operator.ok('GET', '/admin/reports');
    await operator.ok('POST', `/admin/reports/${reports[0].id}/retire`, {});
    const [drills, marks, right] = [before.drills, before.marks, before.others.right].map((all) => all.slice(1));
    expect(await daily(ann)).toMatchObject({ drills, marks, others: { finished: 2, right } });
    expect(await next(new Player(site), set)).toMatchObject({ drill: 'hanging', sitting: { length: 4 } });
  });

  test('can be finished after midnight, but not begun, and cannot be read before its day', async () => {
    const [visitor, set] = [new Player(site), await daily(ben)];
    await next(visitor, set);
    const tomorrow = `daily-${new Date(site.now + DAY).toISOString().slice(0, 10)}`;
    expect(await visitor.send('GET', `/sets/${tomorrow}`)).toMatchObject(refusal(404, 'SET_NOT_FOUND'));
    site.now += DAY;
    await playThrough(visitor, set);
    expect(await visitor.ok('GET', `/sets/${set.id}`)).toMatchObject({ others: { finished: 3 } });
    expect(await daily(visitor)).toMatchObject({ id: tomorrow, started: false });
    const late = await new Player(site).send('POST', `/sets/${set.id}/questions`, {});
    expect(late).toMatchObject(refusal(409, 'DAILY_OVER'));
  });

  test('forgets its visitors after a week, and is itself deleted after a month', async () => {
    const [visitor, set, homework] = [new Player(site), await daily(ben), await make([{ drill: 'count' }])];
    for (const player of [visitor, ben]) await playThrough(player, set);
    const [{ answers }, today] = [await ben.ok('GET', '/progress'), site.now];
    const after = async (days) => {
      site.now = today + days * DAY;
      await forgetOldDailies({ db: database(), clock: () => site.now });
      return Promise.all([visitor, ben].map(async (player) => (await player.send('GET', `/sets/${set.id}`)).body));
    };
    expect(await after(6)).toMatchObject([{ started: true }, { started: true }]);
    expect(await after(8)).toMatchObject([{ started: false }, { others: { finished: 2 } }]);
    expect(await after(31)).toMatchObject(Array(2).fill({ reason: 'SET_NOT_FOUND' }));
    expect(await ben.ok('GET', '/progress')).toMatchObject({ answers });
    await ben.ok('GET', `/sets/${homework.id}`);
  });
});
