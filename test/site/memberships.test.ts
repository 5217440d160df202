import { buy } from '../../services/billing/test/stories';
import { Buyer, runSetUp, stripeFor } from '../support/buyer';
import { auditOf, firstOperator } from '../support/operator';
import { Player, refusal } from '../support/player';
import { eventually } from '../support/process';
import { useSite } from '../support/site';

const DAY = 86_400_000;
const site = useSite();
let operator;
beforeAll(async () => (operator = await firstOperator(site)));

const inDays = (days) => new Date(site.now + days * DAY).toISOString();
const act = (player, verb, body) => operator.send('POST', `/admin/members/${player.id}/membership/${verb}`, body);
const membership = (player) => player.ok('GET', '/membership');
const askRanked = (player) => player.send('POST', '/questions', { drill: 'count', lists: 'both' });

test('the members are counted at the end of each day', async () => {
  const [stays, lapses, revoked] = await Promise.all([1, 2, 3].map(() => new Player(site).signUp()));
  await act(stays, 'grant', { until: null });
  await act(lapses, 'grant', { until: inDays(2) });
  await act(revoked, 'grant', { until: inDays(9) });
  site.now += DAY;
  await act(revoked, 'revoke', { reason: 'A mistake' });
  site.now += DAY;
  const { members } = await operator.ok('GET', '/admin/statistics/members?days=4');
  expect(members.map(({ count }) => count)).toEqual([0, 3, 2, 1]);
  expect(members.at(-1).day).toBe(inDays(0).slice(0, 10));
});

test('a grant is extended, audited, and ends on time', async () => {
  const player = await new Player(site).signUp();
  expect(await act(player, 'extend', { days: 1 })).toMatchObject(refusal(409, 'NO_MEMBERSHIP'));
  expect(await act(player, 'grant', { until: inDays(-1) })).toMatchObject(refusal(400, 'INVALID_END'));
  await act(player, 'grant', { until: inDays(1), reason: 'Won the club night' });
  await act(player, 'extend', { days: 2 });
  expect(await membership(player)).toEqual({ active: true, plan: 'granted', since: inDays(0), until: inDays(3) });
  expect((await askRanked(player)).status).toBeLessThan(300);
  expect(await auditOf(operator, player)).toMatchObject([
    { kind: 'membership.extend', summary: 'Extended the membership by 2 days', confirmed: true },
    { kind: 'membership.grant', reason: 'Won the club night', operatorId: operator.id },
  ]);

  site.now += 3 * DAY;
  expect(await membership(player)).toMatchObject({ active: false });
  expect(await askRanked(player)).toMatchObject(refusal(403, 'NOT_A_MEMBER'));
});

test('revoking needs a reason, ends a grant and a free membership together, and does not bar joining again', async () => {
  const player = await new Player(site).join();
  await act(player, 'grant', { until: inDays(5) });
  expect(await act(player, 'extend', { days: 1 })).toMatchObject(refusal(409, 'NO_END'));
  expect(await act(player, 'revoke', { reason: ' ' })).toMatchObject(refusal(400, 'REASON_REQUIRED'));
  expect((await act(player, 'revoke', { reason: 'Asked to leave' })).status).toBe(204);
  await site.settled();
  expect(await askRanked(player)).toMatchObject(refusal(403, 'NOT_A_MEMBER'));
  expect(await player.ok('POST', '/membership/free', {})).toMatchObject({ active: true, plan: 'free' });

  const path = `/admin/members/${player.id}/timeline?source=billing&pageSize=4`;
  const first = await operator.ok('GET', path);
  const second = await operator.ok('GET', `${path}&pageToken=${first.nextPageToken}`);
  expect(first.entries.map(({ summary }) => summary)).toEqual([
    'Is now a member with no end',
    'Joined free',
    'The membership ended',
    'The membership was revoked',
  ]);
  expect(second).toMatchObject({ entries: [4, 3, 2, 1].map((version) => ({ version })), nextPageToken: null });
});

test('only a real member can be given a grant', async () => {
  const nobody = { id: crypto.randomUUID() };
  expect(await act(nobody, 'grant', { until: null })).toMatchObject(refusal(404, 'MEMBER_NOT_FOUND'));
});

test('policy pages are written by an operator, and read by anyone', async () => {
  const visitor = new Player(site);
  const text = `<b>Terms</b> ${'é'.repeat(49_000)}`;
  expect(await visitor.send('GET', '/policies/terms')).toMatchObject(refusal(404, 'POLICY_NOT_FOUND'));
  await operator.ok('PUT', '/admin/policies/terms', { text });
  expect((await operator.send('PUT', '/admin/policies/terms', { text: 'x'.repeat(50_001) })).status).toBe(400);
  expect(await visitor.ok('GET', '/policies/terms')).toEqual({ text, updatedAt: inDays(0) });
  expect(await visitor.ok('GET', '/policies')).toEqual({ policies: ['terms'] });
  await operator.ok('PUT', '/admin/policies/terms', { text: ' ' });
  expect(await visitor.ok('GET', '/policies')).toEqual({ policies: [] });
  expect((await auditOf(operator))[0]).toMatchObject({ kind: 'site.policy', summary: 'Took down the terms page' });
});

describe('a change of mode', () => {
  let paid, early, subscriber;
  beforeAll(async () => (paid = await stripeFor(site)));
  afterAll(() => site.stripe.stop());
  const restart = (settings) => site.stop().then(() => site.start({ ...site.place.settings, ...settings }));

  test('when payments begin, free members are told when theirs ends, and can buy meanwhile', async () => {
    [early, subscriber] = [await new Buyer(site).join(), await new Buyer(site).join()];
    expect(await early.checkout('monthly')).toMatchObject(refusal(409, 'NO_PAYMENTS'));
    await restart({ ...paid, FREE_GRACE_DAYS: '14', PRICE_YEARLY_CENTS: '1200' });
    const ending = { alert: 'free-ending', membership: { plan: 'free', until: inDays(14) } };
    for (const buyer of [early, subscriber])
      await eventually(async () => expect(await buyer.billing()).toMatchObject(ending));
    await subscriber.buy('monthly');
    expect(await subscriber.billing()).toMatchObject({ alert: null, membership: { plan: 'monthly' } });
  });

  test('a price that Stripe does not have yet is not sold', async () => {
    expect(await early.checkout('yearly')).toMatchObject(refusal(409, 'PAYMENTS_NOT_SET_UP'));
    const concerns = async () => (await operator.ok('GET', '/admin/billing')).concerns;
    await eventually(async () =>
      expect(await concerns()).toMatchObject([{ summary: expect.stringContaining('no yearly price') }]),
    );
    const { output } = await runSetUp(site.stripe, { PRICE_YEARLY_CENTS: '1200' }, '--new-secret');
    expect(site.stripe.all('webhook_endpoint').map(({ secret }) => secret)).toEqual(output.match(/whsec_\w+/g));
    expect(site.stripe.get((await early.session('yearly')).price).unit_amount).toBe(1200);
    expect(site.stripe.refusedByMock).toEqual([]);
  });

  test('a start finds a customer whom a restore has lost, and whose events Stripe no longer lists', async () => {
    const { stripe } = site;
    const lost = await new Buyer(site).signUp();
    stripe.held = [];
    buy('lifetime')(stripe, stripe.add('customer', 'cus', { metadata: { chessdrills_player: lost.id } }).id);
    stripe.events = [];
    await restart(paid);
    await eventually(async () => expect(await membership(lost)).toMatchObject({ plan: 'lifetime' }));
    expect(stripe.refusedByMock).toEqual([]);
  });

  test('a forgotten key stops the start; a named mode runs without it, and warns', async () => {
    await expect(restart({})).rejects.toThrow('has customers at Stripe, and STRIPE_SECRET_KEY is not set');
    await site.start({ ...site.place.settings, MEMBERSHIP: 'grants' });
    expect(await early.send('POST', '/membership/free', {})).toMatchObject(refusal(403, 'NOT_FREE'));
    expect(await subscriber.billing()).toMatchObject({ membership: { plan: 'monthly' }, offers: [], portal: false });
    await site.settled();
    expect((await operator.ok('GET', '/admin/billing')).concerns).toMatchObject([
      { summary: expect.stringContaining('running: 1') },
    ]);
  });

  test('going back to free withdraws the end', async () => {
    await restart({ MEMBERSHIP: 'free' });
    await eventually(async () =>
      expect(await early.billing()).toMatchObject({ alert: null, membership: { until: null } }),
    );
  });
});
