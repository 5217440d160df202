import { strFromU8, unzipSync } from 'fflate';
import { auditOf, firstOperator } from '../support/operator';
import { PASSWORD, Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { sql } from '../support/product';
import { useSite } from '../support/site';
import { imported, masterGames, OWN } from '../support/uploads';

const site = useSite();
let operator;
beforeAll(async () => (operator = await firstOperator(site)));

/** The site's own connection, as the embedded database takes only one. */
const execute = (statement) => site.server.host.storage.database.db.execute(statement);

async function allPages(path) {
  const entries = [];
  for (let token = ''; token !== null;) {
    const page = await operator.ok('GET', `${path}&pageToken=${token}`);
    entries.push(...page.entries);
    token = page.nextPageToken;
  }
  return entries;
}

test('the audit log says who, what, when and why, and leaves out what was refused', async () => {
  const member = await new Player(site).signUp();
  const path = `/admin/members/${member.id}`;
  await operator.ok('POST', `${path}/membership/grant`, { until: null, reason: 'Club <b>coach</b>' });
  await site.pass(1_000);
  await operator.ok('PUT', `${path}/suspension`, { suspended: true, reason: ' Spam ' });
  const taken = { username: operator.username, reason: 'Rude' };
  expect(await operator.send('PUT', `${path}/name`, taken)).toMatchObject(refusal(409, 'NAME_TAKEN'));

  const both = {
    operator: { id: operator.id, username: operator.username },
    member: { id: member.id, username: member.username },
    summary: expect.stringMatching(/\w/),
    confirmed: true,
  };
  const grant = { ...both, kind: 'membership.grant', reason: 'Club <b>coach</b>' };
  expect(await allPages(`/admin/audit?member=${member.id}&pageSize=1`)).toMatchObject([
    { ...both, kind: 'member.suspend', reason: 'Spam', time: new Date(site.now).toISOString() },
    { ...grant, time: new Date(site.now - 1_000).toISOString() },
  ]);
  expect(await allPages(`/admin/audit?member=${member.id}&area=membership`)).toMatchObject([grant]);
});

test('a timeline merges the logs by time, in pages of any size, and names the operator', async () => {
  const member = await new Player(site).signUp();
  const path = `/admin/members/${member.id}`;
  await member.play();
  await site.pass(1_000);
  await operator.ok('POST', `${path}/membership/grant`, { until: null, reason: 'Prize' });
  for (let i = 0; i < 4; i++) await member.play();
  await site.pass(1_000);
  await operator.ok('PUT', `${path}/suspension`, { suspended: true, reason: 'Spam' });

  const whole = await allPages(`${path}/timeline?`);
  expect(whole.map(({ source }) => source).join(' ')).toBe(
    'account drill drill drill drill billing billing drill account',
  );
  expect(whole.map(({ action }) => action && [action.operator.username, action.reason]).filter(Boolean)).toEqual([
    [operator.username, 'Spam'],
    [operator.username, 'Prize'],
    [operator.username, 'Prize'],
  ]);
  for (const size of [1, 3]) expect(await allPages(`${path}/timeline?pageSize=${size}`)).toEqual(whole);
  expect(await allPages(`${path}/timeline?pageSize=2&source=drill`)).toEqual(
    whole.filter(({ source }) => source === 'drill'),
  );
  expect(await operator.send('GET', `${path}/timeline?pageToken=x`)).toMatchObject(refusal(400, 'INVALID_PAGE_TOKEN'));
});

test('a parked stream shows in the health report, and a retry brings its score in', async () => {
  const member = await new Player(site).join();
  const ranking = async () => (await operator.ok('GET', '/admin/health')).services.at(-1);
  await execute(sql`alter table ranking.scores add constraint broken check (error <> 7)`);
  await member.play({ error: 7 });
  await site.settled();
  const parked = { member: { username: member.username }, cause: expect.stringContaining('broken'), retrying: false };
  expect(await ranking()).toMatchObject({ name: 'ranking', state: 'ready', parked: [parked], parkedTotal: 1 });
  // A lag that takes too long to measure is left out.
  await eventually(async () => {
    const { readers } = await ranking();
    expect(readers.map(({ name }) => name)).toContain('scores');
    for (const { lagSeconds, lagEvents } of readers) expect(lagSeconds ?? lagEvents).not.toBeNull();
  });

  await execute(sql`alter table ranking.scores drop constraint broken`);
  const retry = { service: 'ranking', stream: member.id };
  await operator.ok('POST', '/admin/parked/retry', retry);
  await eventually(async () => expect((await ranking()).parked).toEqual([]));
  expect(await member.standing()).toMatchObject({ answers: 1, meanError: 7 });
  expect(await operator.send('POST', '/admin/parked/retry', retry)).toMatchObject(refusal(404, 'NOT_PARKED'));
  expect(await allPages('/admin/audit?area=site')).toMatchObject([{ kind: 'site.retry' }]);
});

describe("a player's data", () => {
  let player, open;

  beforeAll(async () => {
    player = await new Player(site).join();
    await imported(player, OWN, masterGames(3), 'My secret games');
    const question = await player.ask();
    await site.pass(1_000);
    await player.answer(question, 2);
    await player.ok('POST', `/questions/${question.id}/report`, { kind: 'other', note: 'My own words' });
    await operator.ok('PUT', `/admin/members/${player.id}/name`, { username: 'Findable Name', reason: 'Was Findable' });
    open = await player.ask();
  });

  test('downloads as one archive, without secrets or the open question', async () => {
    const response = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: player.cookie } });
    expect(response.headers.get('content-disposition')).toMatch(/^attachment/);
    const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
    const texts = Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
    const all = Object.values(texts).join('\n');

    expect(JSON.parse(texts['events/drill.jsonl'])).toMatchObject({ type: 'QuestionClosed', data: { error: 2 } });
    expect(Object.keys(texts)).toEqual(expect.arrayContaining(['events/account.jsonl', 'events/billing.jsonl']));
    expect(all.match(/^\[Event /gm)).toHaveLength(3);
    for (const own of ['Findable Name', 'My secret games', 'My own words']) expect(all).toContain(own);
    for (const secret of ['argon2', open.id, open.fen]) expect(all).not.toContain(secret);
  });

  test('is gone from every table but the logs once the account is deleted', async () => {
    async function tablesHolding(...words) {
      const { rows } = await execute(
        sql`select schemaname, tablename from pg_tables where schemaname in ('account', 'billing', 'analysis', 'drill', 'ranking')`,
      );
      const holding = [];
      for (const { schemaname, tablename } of rows) {
        const table = sql`${sql.identifier(schemaname)}.${sql.identifier(tablename)}`;
        const found = await execute(sql`select 1 from ${table} t where t::text ~ ${words.join('|')} limit 1`);
        if (found.rows.length > 0) holding.push(`${schemaname}.${tablename}`);
      }
      return holding;
    }
    const personal = ['Findable', 'My secret games', 'My own words'];
    await site.settled();
    expect(await tablesHolding(...personal)).toEqual(
      expect.arrayContaining(['account.accounts', 'analysis.libraries']),
    );

    await player.ok('POST', '/account/deletion', { password: PASSWORD });
    await eventually(async () => {
      // What is left has only the id, which no longer leads to anyone.
      const left = (await tablesHolding(player.id)).filter((table) => !/\.(events|view_progress)$/.test(table));
      expect(left.sort()).toEqual(['account.audit_entries', 'billing.spells']);
    });
    expect(await tablesHolding(...personal)).toEqual([]);
    expect(await allPages(`/admin/audit?member=${player.id}`)).toMatchObject([
      { kind: 'member.rename', operator: { id: operator.id }, member: { username: null }, summary: '', reason: '' },
    ]);
  });
});

test('a damaged view is rebuilt while it serves, and loses no answer given meanwhile', async () => {
  const [damaged, lost, busy] = [
    await new Player(site).join(),
    await new Player(site).join(),
    await new Player(site).join(),
  ];
  for (const member of [damaged, lost, busy]) await member.play({ error: 1 });
  await site.settled();
  const answersOf = async () =>
    (await execute(sql`select player_id, answers, error from ranking.scores where list = 'blitz' order by 1`)).rows;
  const before = await answersOf();
  await execute(sql`update ranking.scores set error = 99 where player_id = ${damaged.id}`);
  await execute(sql`delete from ranking.view_progress where view = 'scores' and stream = ${lost.id}`);
  await execute(sql`insert into ranking.scores values (gen_random_uuid(), 'blitz', 1, 1, 1, 1)`);

  const view = { service: 'ranking', view: 'scores' };
  const rebuild = async () =>
    (await operator.ok('GET', '/admin/health')).services.at(-1).readers.find(({ name }) => name === 'scores').rebuild;
  await operator.ok('POST', '/admin/views/rebuild', view);
  let answers = 1;
  do {
    await busy.play({ millis: 1 });
    expect(await busy.standing()).toMatchObject({ answers: ++answers });
  } while (await rebuild());

  expect(await answersOf()).toEqual(before.map((row) => (row.player_id === busy.id ? { ...row, answers } : row)));
  expect((await auditOf(operator))[0]).toMatchObject({ kind: 'site.rebuild', confirmed: true });
  const unknown = await operator.send('POST', '/admin/views/rebuild', { service: 'drill', view: 'scores' });
  expect(unknown).toMatchObject(refusal(404, 'VIEW_NOT_FOUND'));
});
