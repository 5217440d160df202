import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { StripeFault } from '../../services/billing/test/fake-stripe/objects';
import { buy, buyOther, endingOf, STORIES } from '../../services/billing/test/stories';
import { Buyer, rows, runSetUp, stripeFor } from '../support/buyer';
import { auditOf, firstOperator } from '../support/operator';
import { PASSWORD, refusal } from '../support/player';
import { eventually, run } from '../support/process';
import { withLease, setDue, sql } from '../support/product';
import { LONG_TEST, newPlace, Site } from '../support/site';

const DAY = 86_400_000;
const site = new Site();
let stripe, operator, place;

beforeAll(async () => {
  // Stripe counts in seconds.
  site.now -= site.now % 1_000;
  place = await newPlace();
  await site.start({ ...place.settings, ...(await stripeFor(site)) });
  stripe = site.stripe;
  operator = await firstOperator(site);
});
afterEach(() => {
  Object.assign(stripe, { down: false, held: null, beforeAnswer: undefined });
  expect(stripe.refusedByMock.splice(0)).toEqual([]);
});
afterAll(async () => {
  await site.stop();
  await stripe.stop();
  await place.remove();
});

const newBuyer = () => new Buyer(site).signUp();
const inDays = (days) => new Date(site.now + days * DAY).toISOString();
const openCheckouts = ({ customer }) => stripe.all('checkout.session', { customer, status: 'open' });
const summary = () => site.settled().then(() => operator.ok('GET', '/admin/billing'));
const concerns = async () => (await summary()).concerns.map(({ summary }) => summary).join('\n');
const deleteAccount = (buyer) => buyer.ok('POST', '/account/deletion', { password: PASSWORD });

describe('the console', () => {
  test('shows members by plan, recurring revenue, failed payments and disputes', async () => {
    const [monthly, yearly, lifetime, leaving] = await Promise.all(
      ['monthly', 'yearly', 'lifetime', 'monthly', 'yearly'].map(async (plan) => (await newBuyer()).buy(plan)),
    );
    stripe.setRenewal(leaving.customer, false);
    stripe.endPeriod(monthly.customer, 'failed');
    stripe.refund(stripe.taken(yearly.customer)[0], 300);
    stripe.dispute(stripe.taken(lifetime.customer)[0]);
    for (const buyer of [monthly, yearly, lifetime, leaving]) await buyer.processed();

    const { plans, ...figures } = await summary();
    expect(Object.fromEntries(plans.map(({ plan, members }) => [plan, members]))).toEqual({
      monthly: 2,
      yearly: 2,
      lifetime: 0,
      granted: 0,
      free: 0,
    });
    expect(figures).toEqual({
      mode: 'stripe',
      testMode: true,
      monthlyRecurringCents: 167,
      recentCents: 1_900,
      overdueSubscriptions: 1,
      cancelledSubscriptions: 1,
      concerns: [
        {
          summary: expect.stringContaining('$25.00 is disputed'),
          person: { id: lifetime.id, username: lifetime.username },
        },
      ],
    });
    expect((await operator.ok('GET', '/admin/billing/payments?status=failed')).payments).toMatchObject([
      { plan: 'monthly', cents: 100, person: { username: monthly.username } },
    ]);
    expect((await monthly.billing()).alert).toBe('renewal-failed');
    expect(await lifetime.checkout('lifetime')).toMatchObject(refusal(409, 'PAYMENT_DISPUTED'));
  });

  test('recurring revenue leaves out a subscription that is not paid for, or is disputed', async () => {
    const recurring = async () => (await summary()).monthlyRecurringCents;
    const before = await recurring();
    const buyer = await (await newBuyer()).buy('monthly', 'pending');
    const gainAfter = async (step) => {
      step(buyer.customer);
      await buyer.processed();
      return (await recurring()) - before;
    };
    expect(await recurring()).toBe(before);
    expect(await gainAfter((id) => stripe.settle(id, 'succeeded'))).toBe(100);
    expect(await gainAfter((id) => stripe.dispute(stripe.taken(id)[0]))).toBe(0);
    expect(await gainAfter((id) => stripe.closeDispute(stripe.taken(id)[0], 'won'))).toBe(100);
    expect(await gainAfter((id) => stripe.endPeriod(id, 'pending'))).toBe(100);
    expect(await gainAfter((id) => stripe.settle(id, 'failed'))).toBe(0);
  });

  test('a bank’s inquiry is listed until it closes, and the member plays on', async () => {
    const buyer = await (await newBuyer()).buy('lifetime');
    stripe.dispute(stripe.taken(buyer.customer)[0], 'warning_needs_response');
    await buyer.processed();
    expect(await buyer.playsRanked()).toBe(true);
    expect(await concerns()).toContain('inquiry about a payment of $25.00');
    stripe.closeDispute(stripe.taken(buyer.customer)[0], 'warning_closed');
    await buyer.processed();
    expect(await concerns()).not.toContain('inquiry');
  });

  test('a refund that the bank sends back is listed, and is not made again', async () => {
    const buyer = await (await newBuyer()).buy('lifetime');
    stripe.travel(buyer.customer, 60);
    buy('lifetime')(stripe, buyer.customer);
    await eventually(() => expect(stripe.netPaid(buyer.customer)).toBe(2_500));
    stripe.failRefund(stripe.taken(buyer.customer)[0]);
    await buyer.processed();
    expect(await concerns()).toContain('A refund of $25.00 failed');
    expect(stripe.netPaid(buyer.customer)).toBe(5_000);
  });

  test('what Stripe refuses is told to the operator in Stripe’s words, and not to the buyer', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    const refuse = (path) => (request) => {
      if (request.endsWith(path)) throw new StripeFault(400, 'Your account is restricted.');
    };
    stripe.beforeAnswer = refuse('POST /v1/checkout/sessions');
    const refused = await buyer.checkout('lifetime');
    expect(refused).toMatchObject(refusal(409, 'STRIPE_REFUSED'));
    expect(refused.body.detail).not.toContain('restricted');
    expect(await concerns()).toMatch(/checkout.*Your account is restricted/);

    stripe.beforeAnswer = refuse(buyer.customer);
    const checked = await operator.send('POST', `/admin/members/${buyer.id}/membership/reconcile`);
    expect(checked.body.detail).toBe('Stripe refused: Your account is restricted.');

    stripe.beforeAnswer = undefined;
    await buyer.session('lifetime');
    expect(await concerns()).not.toContain('checkout');
  });

  test('a revocation is noted at Stripe, so that a restore which loses it refunds no later purchase', async () => {
    const buyer = await (await newBuyer()).buy('lifetime');
    const customer = stripe.get(buyer.customer);
    await operator.ok('POST', `/admin/members/${buyer.id}/membership/revoke`, { reason: 'Broke the terms' });
    stripe.travel(customer.id, 60);
    await buyer.buy('monthly');

    // An account whose log holds nothing stands for the same player after a restore.
    const restored = await newBuyer();
    await rows(site, sql`delete from billing.customers where id = ${customer.id}`);
    stripe.annotateCustomer(customer, { chessdrills_player: restored.id });
    await restored.processed();
    expect(stripe.netPaid(customer.id)).toBe(2_600);
    expect((await restored.billing()).sources).toMatchObject([{ plan: 'monthly' }]);
  });

  test('a grant runs beside a subscription, and revoking cancels it with no refund', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    const path = `/admin/members/${buyer.id}/membership`;
    await operator.ok('POST', `${path}/extend`, { days: 10 });
    expect((await buyer.billing()).sources).toEqual([
      { plan: 'monthly', until: inDays(37) },
      { plan: 'granted', until: inDays(47) },
    ]);
    await operator.ok('POST', `${path}/revoke`, { reason: 'Broke the terms' });
    expect(await buyer.playsRanked()).toBe(false);
    await eventually(() => expect(stripe.running(buyer.customer)).toEqual([]));
    await operator.ok('POST', `${path}/reconcile`);
    expect(await operator.ok('GET', path)).toMatchObject({
      membership: { active: false },
      customerIds: [buyer.customer],
    });
    expect(stripe.netPaid(buyer.customer)).toBe(100);
    expect((await auditOf(operator, buyer)).map(({ kind }) => kind)).toContain('membership.reconcile');

    await buyer.buy('monthly');
    expect(await buyer.playsRanked()).toBe(true);
    expect(stripe.netPaid(buyer.customer)).toBe(200);
  });
});

describe('buying', () => {
  test('membership is not free, and follows payment', async () => {
    const buyer = await newBuyer();
    expect(await buyer.send('POST', '/membership/free', {})).toMatchObject(refusal(403, 'NOT_FREE'));
    expect(await buyer.send('POST', '/membership/portal')).toMatchObject(refusal(409, 'NOT_A_CUSTOMER'));
    const session = await buyer.session('monthly');
    expect(session.success_url).toBe('https://drills.example.org/membership/return?plan=monthly');
    await buyer.ok('POST', '/membership/refresh');
    expect(await buyer.playsRanked()).toBe(false);

    await buyer.buy('monthly');
    expect(await buyer.playsRanked()).toBe(true);
    expect(await buyer.billing()).toMatchObject({
      membership: { plan: 'monthly', until: inDays(37) },
      subscription: { cents: 100, periodEnd: inDays(30), cancelAt: null },
      offers: ['lifetime'],
      email: `${buyer.username}@example.org`,
    });
  });

  test('a double click makes one checkout, and tabs with different plans leave one open', async () => {
    const buyer = await newBuyer();
    const clicks = await Promise.all([1, 2, 3].map(() => buyer.session('yearly')));
    expect(stripe.all('checkout.session', { customer: buyer.customer })).toEqual([...new Set(clicks)]);
    expect(new Set(clicks).size).toBe(1);
    await Promise.all(['monthly', 'lifetime', 'yearly'].map((plan) => buyer.session(plan)));
    expect(openCheckouts(buyer)).toHaveLength(1);
  });

  test('a second subscription is refused even before any webhook, or when the first is paid at that moment', async () => {
    stripe.held = [];
    const [early, racing] = [await newBuyer(), await newBuyer()];
    await early.buy('monthly');
    expect(await early.checkout('yearly')).toMatchObject(refusal(409, 'SUBSCRIBED'));

    const first = await racing.session('monthly');
    stripe.beforeAnswer = (request) =>
      request.endsWith(`${first.id}/expire`) && first.status === 'open' && stripe.pay(first);
    expect(await racing.checkout('yearly')).toMatchObject(refusal(409, 'SUBSCRIBED'));
    expect(openCheckouts(racing)).toEqual([]);
    expect(await racing.playsRanked()).toBe(true);
  });

  test('nothing is sold while a delayed payment is pending, and one that fails can be tried again', async () => {
    const buyer = await (await newBuyer()).buy('monthly', 'pending');
    expect(await buyer.billing()).toMatchObject({
      membership: { active: false },
      alert: 'payment-pending',
      offers: [],
    });
    expect(await buyer.checkout('lifetime')).toMatchObject(refusal(409, 'PAYMENT_PENDING'));
    stripe.settle(buyer.customer, 'failed');
    await buyer.processed();
    expect(await buyer.billing()).toMatchObject({
      alert: 'purchase-failed',
      offers: ['monthly', 'yearly', 'lifetime'],
    });
  });

  test('a lifetime cancels the subscription, through an outage of Stripe, and outlives it', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    stripe.beforeAnswer = (request) => {
      if (request.startsWith('DELETE')) throw new Error('Cancelling is down.');
    };
    stripe.pay(await buyer.session('lifetime'));
    await eventually(async () => expect(await concerns()).toMatch(/could not be processed.*Cancelling is down/));
    expect((await buyer.billing()).membership).toMatchObject({ plan: 'lifetime', until: null });

    stripe.beforeAnswer = undefined;
    await buyer.processed();
    expect(stripe.running(buyer.customer)).toEqual([]);
    expect(await buyer.billing()).toMatchObject({ membership: { plan: 'lifetime', until: null }, subscription: null });
    expect(await buyer.checkout('monthly')).toMatchObject(refusal(409, 'MEMBER_FOR_GOOD'));
  });

  test('a refund that Stripe refuses goes to the operator, and does not stop the player buying', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    stripe.held = [];
    stripe.beforeAnswer = (request) => {
      if (request === 'POST /v1/refunds') throw new StripeFault(400, 'The balance is too low.');
    };
    stripe.travel(buyer.customer, 60);
    buy('yearly')(stripe, buyer.customer);
    await buyer.session('lifetime');
    await buyer.ok('POST', '/membership/refresh');
    await eventually(async () => expect(await concerns()).toContain('The balance is too low.'));

    stripe.beforeAnswer = undefined;
    await operator.ok('POST', `/admin/members/${buyer.id}/membership/reconcile`);
    expect(stripe.netPaid(buyer.customer)).toBe(100);
  });

  test('work that outlasts its turn fails, and leaves the player due for a fresh look', async () => {
    const { db } = site.server.host.storage.database;
    // Tomorrow, so that the site leaves the row alone.
    const [id, now] = [crypto.randomUUID(), site.now + DAY];
    const overtaken = withLease(db, id, now, async () => {
      await rows(site, sql`update billing.payers set lease_end = now() where player_id = ${id}`);
      await withLease(db, id, now, () => Promise.resolve());
      await setDue(db, id, now + 30 * DAY);
    });
    await expect(overtaken).rejects.toThrow('Another change');
    const [payer] = await rows(site, sql`delete from billing.payers where player_id = ${id} returning due_at`);
    expect(Number(payer.due_at)).toBe(now);
  });

  test('with Stripe down, a buyer is told so and members play on', async () => {
    const [member, buyer] = [await (await newBuyer()).buy('yearly'), await newBuyer()];
    stripe.down = true;
    expect(await buyer.checkout('monthly')).toMatchObject(refusal(503, 'STRIPE_UNAVAILABLE'));
    const checked = await operator.send('POST', `/admin/members/${member.id}/membership/reconcile`);
    expect(checked.body.detail).toBe('Stripe cannot be reached.');
    expect(await member.playsRanked()).toBe(true);
    expect((await member.billing()).membership.active).toBe(true);
  });

  test('a suspended member can use the portal, and cannot buy', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    await operator.ok('PUT', `/admin/members/${buyer.id}/suspension`, { suspended: true, reason: 'Cheating' });
    await buyer.ok('POST', '/sessions', { username: buyer.username, password: PASSWORD });
    expect(await buyer.checkout('lifetime')).toMatchObject(refusal(403, 'SUSPENDED'));
    expect((await buyer.ok('POST', '/membership/portal')).url).toContain(`${stripe.origin}/portal/`);
  });

  test('one player cannot use up the calls that Stripe allows', async () => {
    const buyer = await newBuyer();
    const answers = await Promise.all(Array.from({ length: 21 }, () => buyer.send('POST', '/membership/portal')));
    const waits = answers.filter(({ status }) => status === 429).map(({ headers }) => headers.get('retry-after'));
    expect(waits).toEqual([expect.stringMatching(/^[1-9]\d?$/)]);
  });
});

describe('webhooks', () => {
  async function unheardPurchase() {
    stripe.held = [];
    const buyer = await (await newBuyer()).buy('lifetime');
    const event = stripe.held.find(({ data }) => data.object.customer === buyer.customer);
    return { buyer, event, stored: () => rows(site, sql`select id from billing.webhooks where id = ${event.id}`) };
  }

  test('a bad or stale signature is refused, and changes nothing', async () => {
    const { buyer, event, stored } = await unheardPurchase();
    expect(await stripe.send(event, { secret: 'whsec_another' })).toBe(400);
    expect(await stripe.send(event, { age: 301 })).toBe(400);
    expect(await stripe.send(event, { alter: (body) => `${body} ` })).toBe(400);
    expect(await buyer.send('POST', '/webhooks/stripe', event)).toMatchObject(refusal(400, 'INVALID_SIGNATURE'));
    expect(await stored()).toEqual([]);
  });

  test('one is acknowledged only once it is stored', async () => {
    const { buyer, event, stored } = await unheardPurchase();
    await rows(
      site,
      sql`alter table billing.webhooks add constraint full_disk check (id <> ${sql.raw(`'${event.id}'`)})`,
    );
    expect(await stripe.send(event)).toBe(500);
    await rows(site, sql`alter table billing.webhooks drop constraint full_disk`);
    stripe.down = true;
    expect(await stripe.send(event)).toBe(204);
    expect(await stored()).toHaveLength(1);
    stripe.down = false;
    await buyer.processed();
    expect(await buyer.playsRanked()).toBe(true);
  });

  // The service's own tests try many schedules for each story. This takes one through the signatures and the database.
  test(
    'each story ends in the same membership, with its webhooks shuffled and repeated',
    async () => {
      const deliveries = fc.array(fc.nat(), { maxLength: 3 });
      const timings = fc.sample(fc.array(deliveries, { minLength: 9, maxLength: 9 }), {
        seed: 5,
        numRuns: STORIES.length,
      });
      const held = (stripe.held = []);

      async function live(timing, index) {
        const { name, steps, ending } = STORIES[index];
        const buyer = await newBuyer();
        const customer = stripe.add('customer', 'cus', { email: null, metadata: { chessdrills_player: buyer.id } }).id;
        const isOwn = ({ data: { object } }) =>
          (object.customer ?? stripe.get(object.charge ?? object.id).customer) === customer;
        const own = () => held.filter(isOwn);
        for (const [turn, step] of steps.entries()) {
          step(stripe, customer);
          const sent = own();
          if (sent.length > 0) for (const pick of timing[turn]) await stripe.send(sent[pick % sent.length]);
          await buyer.processed();
        }
        await Promise.all(
          own()
            .reverse()
            .map((event) => stripe.send(event)),
        );
        await buyer.processed();
        const membership = await buyer.ok('GET', '/membership');
        expect({ name, ...endingOf(stripe, customer, membership) }).toEqual({ name, ...ending });
      }
      // The stories share a few lanes, so that the work in hand stays small.
      const queue = timings.entries();
      await Promise.all(
        Array.from({ length: 5 }, async () => {
          for (const [index, timing] of queue) await live(timing, index);
        }),
      );
    },
    LONG_TEST,
  );
});

describe('deleting an account', () => {
  const isForgotten = async (buyer, customer) => {
    expect(stripe.get(customer).deleted).toBe(true);
    expect(await rows(site, sql`select from billing.customers where player_id = ${buyer.id}`)).toEqual([]);
    expect(await rows(site, sql`select from billing.webhooks where payload like ${`%${buyer.username}%`}`)).toEqual([]);
  };

  test('erases the records at once, and cancels the subscription once Stripe is back', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    const { customer } = buyer;
    const download = await fetch(`${site.url}/api/v1/account/export`, { headers: { cookie: buyer.cookie } });
    const files = unzipSync(new Uint8Array(await download.arrayBuffer()));
    const text = (name) => strFromU8(Object.entries(files).find(([path]) => path.endsWith(name))[1]);
    expect(JSON.parse(text('stripe-customers.json'))).toEqual([
      { id: customer, email: `${buyer.username}@example.org` },
    ]);
    expect(text('stripe-events.jsonl')).toContain('invoice.paid');

    const lifetime = await buyer.session('lifetime');
    stripe.down = true;
    await deleteAccount(buyer);
    await eventually(async () => {
      expect((await summary()).concerns).toContainEqual({
        summary: expect.stringContaining('Stripe is down'),
        person: { id: buyer.id, username: null },
      });
      expect(await rows(site, sql`select email from billing.customers where id = ${customer}`)).toEqual([
        { email: null },
      ]);
    });

    stripe.down = false;
    await eventually(() => ((site.now += 1_000), isForgotten(buyer, customer)));
    expect(stripe.requests).toContain(`DELETE /v1/subscriptions/${stripe.latest('subscription', customer).id}`);
    expect(lifetime.status).toBe('expired');
    expect(stripe.netPaid(customer)).toBe(100);
  });

  test('leaves alone what the customer has of other products', async () => {
    const buyer = await (await newBuyer()).buy('monthly');
    const { customer } = buyer;
    buyOther('subscription')(stripe, customer);
    const other = stripe.latest('subscription', customer);
    const checkout = stripe.openSession({ customer, line_items: [{ price: other.items.data[0].price.id }] });
    await deleteAccount(buyer);
    await eventually(() => expect(buyer.customer).toBeUndefined());
    expect(stripe.running(customer)).toEqual([other]);
    expect([checkout.status, stripe.netPaid(customer)]).toEqual(['open', 5_100]);
  });

  test('refunds a checkout that is paid meanwhile', async () => {
    const buyer = await newBuyer();
    const session = await buyer.session('yearly');
    stripe.beforeAnswer = (request) =>
      request.endsWith(`${session.id}/expire`) && session.status === 'open' && stripe.pay(session);
    await deleteAccount(buyer);
    await eventually(() => isForgotten(buyer, session.customer));
    expect(stripe.taken(session.customer)).toHaveLength(1);
    expect(stripe.netPaid(session.customer)).toBe(0);
  });

  test('refunds a delayed payment that arrives afterwards', async () => {
    const buyer = await (await newBuyer()).buy('monthly', 'pending');
    const { customer } = buyer;
    await deleteAccount(buyer);
    await eventually(() => expect(stripe.running(customer)).toEqual([]));
    stripe.settle(customer, 'succeeded');
    await eventually(() => isForgotten(buyer, customer));
    expect(stripe.taken(customer)).toHaveLength(1);
    expect(stripe.netPaid(customer)).toBe(0);
  });
});

describe('set-up', () => {
  const made = () =>
    ['product', 'price', 'billing_portal.configuration', 'webhook_endpoint'].map((kind) => stripe.all(kind).length);

  test('is safe to repeat, and a new price is added beside the old', async () => {
    expect(await runSetUp(stripe)).toEqual({ status: 0, output: expect.not.stringMatching(/Created|whsec_/) });
    expect(made()).toEqual([1, 3, 1, 1]);
    const { output } = await runSetUp(stripe, { PRICE_MONTHLY_CENTS: '150' });
    expect(output).toContain('Created the monthly price, $1.50.');
    expect(made()).toEqual([1, 4, 1, 1]);
    expect(stripe.get((await (await newBuyer()).session('monthly')).price).unit_amount).toBe(100);
  });

  test('has the portal begin a whole year on a change to yearly, and put off a change to monthly', () => {
    const [{ features }] = stripe.all('billing_portal.configuration');
    expect(features.subscription_update.billing_cycle_anchor).toBe('now');
    expect(features.subscription_update.schedule_at_period_end.conditions).toEqual([{ type: 'shortening_interval' }]);
  });

  test('is tried by `doctor`, which leaves no checkout open and nothing for an operator', async () => {
    const before = { sessions: stripe.all('checkout.session').length, concerns: await concerns() };
    const settings = { ...stripe.settings, PUBLIC_URL: 'https://drills.example.org', PRICE_YEARLY_CENTS: '1234' };
    const tried = async (more) => {
      const { output } = await run(['doctor', '--json', '--data', crypto.randomUUID()], { ...settings, ...more });
      return JSON.parse(output).checks.filter(({ name }) => name === 'checkout');
    };
    expect(await tried({})).toMatchObject([
      { state: 'ready' },
      { state: 'urgent', summary: expect.stringMatching(/yearly plan cannot be bought: Stripe has no such price/) },
      { state: 'ready' },
    ]);
    expect(await tried({ STRIPE_SECRET_KEY: 'sk_live_unused' })).toEqual([]);
    expect(stripe.all('checkout.session').reverse().slice(before.sessions)).toMatchObject([
      { status: 'expired' },
      { status: 'expired' },
    ]);
    await stripe.sent();
    expect(await concerns()).toBe(before.concerns);
  });

  test('says what it lacks', async () => {
    expect(await runSetUp(stripe, { PUBLIC_URL: '' })).toMatchObject({
      status: 1,
      output: expect.stringContaining('PUBLIC_URL'),
    });
  });
});

// These move the site's clock a long way, so they come last.
describe('with no webhooks', () => {
  test('reconciliation finds a purchase, also by a customer whom a restore has lost', async () => {
    stripe.held = [];
    const [known, lost] = [await (await newBuyer()).buy('yearly'), await newBuyer()];
    const [, stray] = [lost.id, crypto.randomUUID()].map((id) => {
      const customer = stripe.add('customer', 'cus', { email: null, metadata: { chessdrills_player: id } });
      buy('monthly')(stripe, customer.id);
      return customer;
    });
    site.now += 10 * 60_000;
    for (const buyer of [known, lost]) await eventually(async () => expect(await buyer.playsRanked()).toBe(true));
    site.now += 2 * 60_000;
    await eventually(async () => expect(await concerns()).toContain(`${stray.id} has no account here`));
    expect(await concerns()).toContain('because no webhook came');
  });

  test('a cancelled membership ends on time, and one that renews has its grace', async () => {
    const [leaving, staying] = [await (await newBuyer()).buy('monthly'), await (await newBuyer()).buy('monthly')];
    stripe.setRenewal(leaving.customer, false);
    await leaving.processed();
    Object.assign(stripe, { down: true, held: [] });
    const plays = async (buyer) => {
      await buyer.ok('POST', '/sessions', { username: buyer.username, password: PASSWORD });
      // A question that is still open would be returned whatever the membership.
      await buyer.ok('POST', '/record/reset', {});
      return buyer.playsRanked();
    };
    site.now += 30 * DAY - 1;
    expect(await plays(leaving)).toBe(true);
    site.now += 1;
    expect([await plays(leaving), await plays(staying)]).toEqual([false, true]);
    site.now += 7 * DAY;
    expect(await plays(staying)).toBe(false);
  });
});
