import { FakeStripe } from '../../services/billing/test/fake-stripe';
import { Player } from './player';
import { eventually, run } from './process';
import { setUpStripe, sql } from './product';

const PUBLIC_URL = 'https://drills.example.org';

export function runSetUp(stripe, settings = {}, ...flags) {
  return run(['stripe', 'setup', ...flags], { ...stripe.settings, PUBLIC_URL, ...settings });
}

/** A fake Stripe on the site's clock, set up as for a launch. */
export async function stripeFor(site) {
  const stripe = await new FakeStripe(() => site.now).start();
  stripe.webhookUrl = () => `${site.url}/api/v1/webhooks/stripe`;
  await setUpStripe({ ...stripe.settings, PUBLIC_URL }, { newSecret: false }, () => undefined);
  site.stripe = stripe;
  return { ...stripe.settings, PUBLIC_URL, MEMBERSHIP: 'stripe' };
}

export async function rows(site, statement) {
  return (await site.server.host.storage.database.db.execute(statement)).rows;
}

/** Someone who pays, on a site that has a fake Stripe. */
export class Buyer extends Player {
  get customer() {
    return this.site.stripe.customerOf(this.id);
  }

  checkout(plan) {
    return this.send('POST', '/membership/checkout', { plan });
  }

  /** Opens a checkout, and returns Stripe's own record of it. */
  async session(plan) {
    const { url } = await this.ok('POST', '/membership/checkout', { plan });
    return this.site.stripe.get(url.split('/').at(-1));
  }

  async buy(plan, outcome?) {
    this.site.stripe.pay(await this.session(plan), outcome, `${this.username}@example.org`);
    await this.processed();
    return this;
  }

  /** Resolves once the webhooks that have been sent are processed. */
  async processed() {
    await this.site.stripe.sent();
    const own = sql`coalesce(customer_id, ${this.customer}) = ${this.customer}`;
    const waiting = sql`select type, failure from billing.webhooks where retry_at is not null and ${own}`;
    await eventually(async () => expect(await rows(this.site, waiting)).toEqual([]));
  }

  billing() {
    return this.ok('GET', '/membership/billing');
  }

  async playsRanked() {
    await this.site.settled();
    const { status, body } = await this.send('POST', '/questions', { drill: 'count', lists: 'both' });
    if (status >= 300 && body.reason !== 'NOT_A_MEMBER') throw new Error(JSON.stringify(body));
    return status < 300;
  }
}
