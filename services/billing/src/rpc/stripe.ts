import type { BillingServiceImplementation } from '@chessdrills/contracts/billing';
import { PAID_PLAN } from '@chessdrills/contracts/spellings';
import { asPlayer, invalid, rateLimiter, Refusal, signedIn, type Called } from '@chessdrills/runtime';
import type Stripe from 'stripe';
import { runningSubscription } from '../domain/status';
import type { Members } from '../members';
import { openCheckout } from '../payments/checkout';
import { noPayments, withStripe, type Payments } from '../payments/payments';
import { customersOf } from '../records/customers';
import { storeEvent } from '../records/webhooks';
import { membershipMode, type BillingContext } from '../settings';
import { findPortal, notSetUp } from '../stripe/catalogue';
import { billingMessage } from './billing-message';

const CALLS_A_MINUTE = 20;
const SIGNATURE_SECONDS = 300;

export function stripeRpc(
  context: BillingContext,
  members: Members,
  payments: Payments | undefined,
): Pick<BillingServiceImplementation<Called>, 'openCheckout' | 'openPortal' | 'refreshBilling' | 'receiveWebhook'> {
  const { db, clock, config } = context;
  const countCall = rateLimiter(CALLS_A_MINUTE, 'a minute', 'TOO_MANY_ATTEMPTS', 'Too many attempts.');

  /** Stripe limits the whole account's calls, so no one player may use them up. */
  async function forPlayer<T>(playerId: string, work: (payments: Payments) => Promise<T>): Promise<T> {
    await countCall(playerId);
    return withStripe(context, payments, 'player', work);
  }

  function verified({ stripe, webhookSecret }: Payments, payload: Uint8Array, signature: string): Stripe.Event {
    try {
      return stripe.webhooks.constructEvent(payload, signature, webhookSecret, SIGNATURE_SECONDS, undefined, clock());
    } catch {
      throw invalid('INVALID_SIGNATURE', 'This is not an event that Stripe signed in the last five minutes.');
    }
  }

  return {
    async openCheckout(request, call) {
      const { id } = asPlayer(call);
      const plan = PAID_PLAN.find(request.plan);
      if (!plan) throw invalid('INVALID_PLAN', 'Choose the monthly, yearly or lifetime plan.');
      if (membershipMode(config) !== 'stripe') throw noPayments();
      return { url: await forPlayer(id, (payments) => openCheckout(context, payments, id, plan)) };
    },

    async openPortal(_request, call) {
      const { id } = signedIn(call);
      return forPlayer(id, async ({ stripe, siteUrl }) => {
        const customer =
          runningSubscription(await members.load(id))?.customer ??
          (await customersOf(db, id)).find(({ status }) => status === 'present')?.id;
        if (!customer) throw new Refusal('FAILED_PRECONDITION', 'NOT_A_CUSTOMER', 'You have not bought anything yet.');
        const configuration = (await findPortal(stripe))?.id;
        if (!configuration) throw notSetUp();
        const returnUrl = `${siteUrl}/membership?from=portal`;
        const { url } = await stripe.billingPortal.sessions.create({ customer, configuration, return_url: returnUrl });
        return { url };
      });
    },

    async refreshBilling(_request, call) {
      const { id } = signedIn(call);
      const isCustomer = (await customersOf(db, id)).length > 0;
      if (payments && isCustomer) await forPlayer(id, ({ reconciler }) => reconciler.refresh(id));
      return { billing: billingMessage(context, await members.load(id), await customersOf(db, id)) };
    },

    async receiveWebhook({ payload, signature }) {
      if (!payments) throw noPayments();
      await storeEvent(db, verified(payments, payload, signature), clock(), 'webhook');
      return {};
    },
  };
}
