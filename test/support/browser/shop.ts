import { FakeStripe } from '../../../services/billing/test/fake-stripe';
import { setUpStripe } from '../product';
import { Server } from './server';

/** A server that sells memberships through a fake Stripe, the two sharing a clock that can jump. */
export class Shop {
  private aheadMillis = 0;
  readonly stripe = new FakeStripe(() => Date.now() + this.aheadMillis);
  readonly server = new Server('serve', (url) => ({
    ...this.stripe.settings,
    ...this.mailSettings,
    PUBLIC_URL: url,
    MEMBERSHIP: 'stripe',
    NODE_OPTIONS: `--import=data:text/javascript,Date.now=(now=>()=>now()+${this.aheadMillis})(Date.now)`,
  }));

  constructor(private readonly mailSettings: Record<string, string>) {}

  async open() {
    await this.stripe.start();
    this.stripe.webhookUrl = () => `${this.server.url}/api/v1/webhooks/stripe`;
    const settings = { ...this.stripe.settings, PUBLIC_URL: 'https://drills.example.org' };
    await setUpStripe(settings, { newSecret: false }, () => undefined);
    await this.server.startWithGames();
  }

  /** Starts the server again so many days later. Stripe sends nothing meanwhile. */
  async skipDays(days: number) {
    await this.stripe.sent();
    await this.server.kill();
    this.aheadMillis += days * 86_400_000;
    await this.server.start();
  }

  async close() {
    await this.server.dispose();
    await this.stripe.stop();
  }
}
