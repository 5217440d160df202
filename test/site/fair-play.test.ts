import { randomUUID } from 'node:crypto';
import { actingAs, auditOf, firstOperator } from '../support/operator';
import { bothLists, PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { dayOf, drill, emptyViews, openDatabase, query, ranking, sql } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const reason = 'Used a script';
const NORMAL = { penaltySeconds: 30, minAnswers: 30, maxMeanError: 3 };
let operator, script, careful, hasty;

async function memberWith(answers, optionsOf) {
  const player = await new Player(site).join();
  for (let count = 0; count < answers; count++) await player.play(optionsOf(count));
  return player;
}

beforeAll(async () => {
  // Noon tomorrow, so that all of the play falls on one day.
  site.now = Date.parse(`${dayOf(site.now + 24 * 60 * 60_000)}T12:00Z`);
  await site.pass(1);
  operator = await firstOperator(site);
  script = await memberWith(32, () => ({ millis: 500 }));
  careful = await memberWith(30, (count) => ({ millis: count % 2 ? 8_000 : 12_000 }));
  hasty = await memberWith(30, () => ({ millis: 2_000, error: 1 }));
  await site.settled();
});

const of = (player, path) => `/admin/members/${player.id}/${path}`;
const strike = (player, answers) => operator.ok('POST', of(player, 'strikes'), { answers, reason });
const undo = (player, { version }) => operator.ok('POST', of(player, `strikes/${version}/undo`), { reason });
const listed = async () => (await bothLists(site)).normal.map(({ username }) => username);
const flagged = async () => (await operator.ok('GET', '/admin/flags')).flags.map(({ member }) => member.id);
const namesOf = (...players) => players.map(({ username }) => username);

/** All that a visitor gets for a name. */
async function pageOf(username, more = {}) {
  const { status, body } = await new Player(site).send(
    'GET',
    `/rankings/places?${new URLSearchParams({ username, ...more })}`,
  );
  return { status, body: { ...body, requestId: undefined } };
}

test('activity counts each day, practice included', async () => {
  const learner = await new Player(site).signUp();
  for (let count = 0; count < 9; count++) await learner.play({ millis: 5_000 });
  expect(await learner.ok('GET', '/rankings/practice')).toEqual({ answers: 9, lists: null });
  await learner.play({ millis: 5_000, error: 3 });
  expect(await learner.ok('GET', '/rankings/practice')).toEqual({
    answers: 10,
    lists: { normal: { efficiency: 14, rank: 2, total: 3 }, blitz: { efficiency: 6.5, rank: 1, total: 3 } },
  });
  expect(await operator.ok('GET', '/admin/statistics/activity?days=2')).toMatchObject({
    activePlayers: [{ count: 0 }, { day: dayOf(site.now), count: 4 }],
    answers: [{ count: 0 }, { count: 102 }],
    distinctPlayers: 4,
  });
});

test('a flagged record is withheld from every list, its member is told, and the queue says since when', async () => {
  const month = dayOf(site.now).slice(0, 7);
  for (const path of ['normal', 'blitz', `normal?month=${month}`]) {
    expect(await script.ok('GET', `/rankings/${path}`)).toMatchObject({
      total: 2,
      own: { rank: null, answers: 32, missing: ['withheld'] },
    });
  }
  expect((await script.standing('result5')).missing).toEqual(['answers', 'withheld']);
  const [{ flag }] = (await operator.ok('GET', '/admin/flags')).flags;
  expect(Date.parse(flag.period.to) - Date.parse(flag.withheldSince)).toBe(1_000);
});

test('a public page is shown by choice, and any other name gets the answer of an unknown one', async () => {
  const unknown = await pageOf('Nobody at all');
  expect(unknown).toMatchObject(refusal(404, 'NO_PUBLIC_PAGE'));
  expect(await pageOf(careful.username)).toEqual(unknown);

  const newcomer = await new Player(site).signUp();
  for (const player of [careful, script, newcomer]) await player.ok('PATCH', '/preferences', { publicPage: true });
  const { entries } = await newcomer.ok('GET', '/rankings/normal');
  expect(entries.map(({ publicPage }) => publicPage)).toEqual([true, undefined]);
  const { username, efficiency, answers } = entries[0];
  const edition = { month: dayOf(site.now).slice(0, 7), finished: false };
  expect((await pageOf(` ${username.toUpperCase()}`)).body).toMatchObject({
    username,
    places: [
      { table: 'normal', rank: 1, total: 2, score: { efficiency, answers } },
      { table: 'blitz', rank: 2, total: 2 },
      { table: 'normal', edition, rank: 1 },
      { table: 'blitz', edition, rank: 2 },
    ],
    nextPageToken: null,
  });
  const { nextPageToken: pageToken } = (await pageOf(username, { pageSize: 3 })).body;
  expect((await pageOf(username, { pageToken })).body.places).toMatchObject([{ table: 'blitz', edition }]);

  const badToken = { pageToken: 'nonsense' };
  for (const name of [hasty.username, script.username, newcomer.username, '', 'a\0b']) {
    expect([await pageOf(name), await pageOf(name, badToken)]).toEqual([unknown, await pageOf('Nobody', badToken)]);
  }
});

test('a public page goes with an unlisting, a suspension, a change of mind or an erasure', async () => {
  const player = await memberWith(30, () => ({ error: 1 }));
  const unknown = await pageOf('Nobody at all');
  const pageAfter = async (change) => {
    await change;
    await site.settled();
    return pageOf(player.username);
  };
  for (const change of [
    (off) => player.ok('PATCH', '/preferences', { publicPage: !off }),
    (unlisted) => operator.ok('PUT', of(player, 'listing'), { unlisted, reason }),
    (suspended) => operator.ok('PUT', of(player, 'suspension'), { suspended, reason }),
  ]) {
    expect(await pageAfter(change(true))).toEqual(unknown);
    expect((await pageAfter(change(false))).body.places).toHaveLength(4);
  }
  await player.ok('POST', '/sessions', { username: player.username, password: PASSWORD });
  expect(await pageAfter(player.ok('POST', '/account/deletion', { password: PASSWORD }))).toEqual(unknown);
});

test('striking what a flag names clears it and the score at once, and undoing brings both back', async () => {
  const { flags } = await operator.ok('GET', '/admin/flags');
  expect(flags).toMatchObject([{ member: { username: script.username }, flag: { signs: ['speed', 'evenness'] } }]);
  const made = await strike(script, flags[0].flag.period);
  expect(made.answers).toBe(32);
  expect([await flagged(), await listed()]).toEqual([[], namesOf(careful, hasty)]);
  expect(await script.standing()).toMatchObject({ rank: null, answers: 0, struckAnswers: 32 });

  await undo(script, made);
  expect([await flagged(), await listed()]).toEqual([[script.id], namesOf(careful, hasty)]);
  expect(await script.standing()).toMatchObject({ answers: 32, missing: ['withheld'] });
  expect((await operator.ok('GET', of(script, 'strikes'))).strikes).toMatchObject([
    { ...made, reason, operator: { id: operator.id }, period: flags[0].flag.period, undoneAt: expect.any(String) },
  ]);
  expect(await auditOf(operator, script)).toMatchObject([
    { kind: 'record.undo-strike', reason, confirmed: true },
    { kind: 'record.strike', summary: 'Struck 32 ranked answers', reason, confirmed: true },
  ]);
});

test('overlapping strikes reach across a reset, spare later answers, and are undone one at a time', async () => {
  const player = await memberWith(3, (count) => ({ error: count }));
  await player.ok('POST', '/record/reset', { lists: 'blitz' });
  await player.play({ error: 3 });
  const chosen = await strike(player, { versions: [9, 4] });
  const all = await strike(player, 'all');
  await player.play({ error: 4 });
  expect(await player.standing()).toMatchObject({ answers: 1, struckAnswers: 4 });
  await undo(player, all);
  expect(await player.standing()).toMatchObject({ answers: 3, meanError: 2, struckAnswers: 2 });
  expect(await player.standing('blitz')).toMatchObject({ answers: 1, meanError: 4, struckAnswers: 1 });

  const first = await operator.ok('GET', of(player, 'answers?pageSize=3'));
  const second = await operator.ok('GET', of(player, `answers?pageSize=3&pageToken=${first.nextPageToken}`));
  expect(second.nextPageToken).toBeNull();
  expect([...first.answers, ...second.answers].map(({ error, struck, resetOn }) => [error, struck, resetOn])).toEqual([
    [4, false, []],
    [3, true, []],
    [2, false, ['blitz']],
    [1, true, ['blitz']],
    [0, false, ['blitz']],
  ]);
  await undo(player, chosen);
  expect(await player.standing()).toMatchObject({ answers: 5, struckAnswers: 0 });
});

test('a strike takes guesses out of the points tables, and answers out of the month', async () => {
  const player = await memberWith(1, () => ({}));
  const { id } = await player.ask({ drill: 'result' });
  await site.pass(1_000);
  const { points } = await player.ok('POST', `/questions/${id}/answer`, { result: 'white' });
  const month = `?month=${dayOf(site.now).slice(0, 7)}`;
  const standings = () =>
    Promise.all(['result5', `result5${month}`, `blitz${month}`].map((path) => player.standing(path)));

  const made = await strike(player, 'all');
  const noGuess = { guesses: 0, struckGuesses: 1 };
  expect([made.answers, ...(await standings())]).toMatchObject([2, noGuess, noGuess, { answers: 0, struckAnswers: 1 }]);
  expect((await operator.ok('GET', of(player, 'answers'))).answers[0]).toMatchObject({
    table: 'result5',
    points,
    struck: true,
  });
  expect((await player.ok('GET', `/replay/members/${player.id}/history`)).entries[1].answer).toMatchObject({
    drill: 'result',
    struck: true,
  });
  await undo(player, made);
  const guess = { guesses: 1, meanPoints: points, struckGuesses: 0 };
  expect(await standings()).toMatchObject([guess, guess, { answers: 1 }]);
});

test('a refused action stores nothing, and leaves no audit entry', async () => {
  const version = await site.version(careful);
  const [early, late] = ['2001-01-01T00:00:00Z', '2002-01-01T00:00:00Z'];
  for (const [method, path, body, status, cause] of [
    ['POST', 'strikes', { answers: 'all', reason: ' ' }, 400, 'REASON_REQUIRED'],
    ['POST', 'strikes', { answers: {}, reason }, 400, 'INVALID_REQUEST'],
    ['POST', 'strikes', { answers: { versions: [1, 2] }, reason }, 404, 'ANSWER_NOT_FOUND'],
    ['POST', 'strikes', { answers: { versions: [2, 9_999] }, reason }, 404, 'ANSWER_NOT_FOUND'],
    ['POST', 'strikes', { answers: { from: early, to: late }, reason }, 409, 'NO_ANSWERS'],
    ['POST', 'strikes', { answers: { from: late, to: early }, reason }, 400, 'INVALID_SELECTION'],
    ['POST', 'strikes/2/undo', { reason }, 404, 'STRIKE_NOT_FOUND'],
    ['PUT', 'listing', { unlisted: true, reason: '' }, 400, 'REASON_REQUIRED'],
    ['PUT', 'listing', { unlisted: false, reason }, 409, 'NOT_UNLISTED'],
    ['POST', 'flag/dismissal', {}, 409, 'NOT_FLAGGED'],
  ]) {
    expect(await operator.send(method, of(careful, path), body)).toMatchObject(refusal(status, cause));
  }
  const unlisting = { unlisted: true, reason };
  expect(await hasty.send('PUT', of(careful, 'listing'), unlisting)).toMatchObject(refusal(403, 'NOT_AN_OPERATOR'));
  expect(await operator.send('PUT', of({ id: randomUUID() }, 'listing'), unlisting)).toMatchObject(
    refusal(404, 'MEMBER_NOT_FOUND'),
  );
  expect([await site.version(careful), await auditOf(operator, careful)]).toEqual([version, []]);
});

test('an unlisted or suspended member leaves the lists, is told so, and keeps the record', async () => {
  await operator.ok('PUT', of(script, 'listing'), { unlisted: true, reason });
  await operator.ok('PUT', of(careful, 'suspension'), { suspended: true, reason });
  await careful.ok('POST', '/sessions', { username: careful.username, password: PASSWORD });
  expect(await script.standing()).toMatchObject({ rank: null, answers: 32, missing: ['unlisted'] });
  expect(await careful.standing()).toMatchObject({ rank: null, answers: 30, missing: ['suspended'] });
  expect(await careful.send('POST', '/record/reset', {})).toMatchObject(refusal(403, 'SUSPENDED'));
  expect([await flagged(), await listed()]).toEqual([[], namesOf(hasty)]);

  await operator.ok('PUT', of(script, 'listing'), { unlisted: false, reason });
  await operator.ok('PUT', of(careful, 'suspension'), { suspended: false, reason });
  await site.settled();
  expect([await flagged(), await listed()]).toEqual([[script.id], namesOf(careful, hasty)]);
});

test('a dismissal lists a withheld record again', async () => {
  await operator.ok('POST', of(script, 'flag/dismissal'), { reason: 'Seen at the club' });
  expect([await flagged(), await listed()]).toEqual([[], namesOf(script, careful, hasty)]);
});

test('new rules are previewed, then hold for the list, for sittings and for personal bests', async () => {
  const preview = (rules) => operator.ok('GET', `/admin/rules/normal/preview?${new URLSearchParams(rules)}`);
  const lenient = { ...NORMAL, penaltySeconds: 2.5 };
  expect(await preview({ ...NORMAL, minAnswers: 31 })).toMatchObject({ total: 1, joining: 0, leaving: 2 });
  expect((await preview(lenient)).entries).toMatchObject([
    { rank: 1, currentRank: 1 },
    { rank: 2, currentRank: 3, member: { id: hasty.id }, efficiency: 4.5, currentEfficiency: 32 },
    { rank: 3, currentRank: 2 },
  ]);
  expect(await listed()).toEqual(namesOf(script, careful, hasty));

  await operator.ok('PUT', '/admin/rules/normal', { ...lenient, reason: 'A trial' });
  expect(await listed()).toEqual(namesOf(script, hasty, careful));
  await site.settled();
  expect((await hasty.ok('GET', '/record')).personalBests).toEqual({ normal: 4.5, blitz: 7 });
  for (let count = 0; count < 9; count++) await hasty.play({ millis: 3_000, error: 1 });
  expect((await hasty.play({ millis: 3_000, error: 1 })).summary.scores[0]).toMatchObject({
    efficiency: 5.5,
    previousBest: 4.5,
  });

  await operator.ok('PUT', '/admin/rules/normal', { ...NORMAL, maxMeanError: 0.5 });
  expect(await preview(NORMAL)).toMatchObject({ entries: [{}, {}, { currentRank: null }], joining: 1, leaving: 0 });
  const latest = await operator.ok('GET', '/admin/rules/changes?pageSize=1');
  expect(latest.changes).toMatchObject([{ version: 2, previousRules: lenient }]);
  expect(await operator.ok('GET', `/admin/rules/changes?pageToken=${latest.nextPageToken}`)).toMatchObject({
    changes: [{ list: 'normal', rules: lenient, reason: 'A trial', operator: { id: operator.id } }],
    nextPageToken: null,
  });
});

test.each([
  [{ penaltySeconds: 0.5 }, 400, 'The penalty must be from 1 s to 300 s.'],
  [{ minAnswers: 1_001 }, 400, 'The number of answers needed must be from 10 to 1,000.'],
  [{ maxMeanError: 5.5 }, 400, 'The highest mean error must be from 0 to 5.'],
  [{}, 409, 'The list already has these rules.'],
])('rules with %j are refused', async (change, status, detail) => {
  const rules = { ...NORMAL, penaltySeconds: 5, ...change };
  expect(await operator.send('PUT', '/admin/rules/blitz', rules)).toMatchObject({ status, body: { detail } });
});

test('an erasure, a dismissal, strikes and rules all survive a rebuild', async () => {
  await strike(script, { versions: [2] });
  const snapshotted = await memberWith(50, (count) => ({ millis: 100 + count }));
  await strike(snapshotted, { versions: [2] });
  await snapshotted.ask();
  const [version, lateToken] = [await site.version(snapshotted), await actingAs(snapshotted)];
  await snapshotted.ok('POST', '/account/deletion', { password: PASSWORD });
  expect(await listed()).toEqual(namesOf(script, careful));
  await eventually(async () => expect(await site.version(snapshotted)).toBe(version + 1));
  await expect(site.clients.drill.resetRecord({ lists: 'LISTS_BOTH' }, lateToken)).rejects.toMatchObject({
    reason: 'ACCOUNT_DELETED',
  });

  const seen = async () => (await site.settled(), [await bothLists(site), await flagged(), await script.standing()]);
  const before = await seen();
  expect(before).toMatchObject([{}, [], { rank: 1, struckAnswers: 1 }]);
  const { settings } = site.place;
  const expectErased = async (db) => {
    for (const table of [...ranking.views.all[0].tables, ...drill.views.all[0].tables]) {
      expect(await query(db, sql`select from ${table} where player_id = ${snapshotted.id}`)).toEqual([]);
    }
    expect(await query(db, sql`select from drill.snapshots where stream = ${snapshotted.id}`)).toEqual([]);
  };
  await site.stop();
  const database = await openDatabase(settings);
  await expectErased(database.db).finally(async () => {
    for (const service of [drill, ranking]) await emptyViews(database.db, service);
    await database.close();
    await site.start(settings);
  });
  expect(await seen()).toEqual(before);
  expect(await site.version(snapshotted)).toBe(version + 1);
});
