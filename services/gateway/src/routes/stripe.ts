import { Billing, CheckoutChoice, StripePage } from '@chessdrills/contracts/http';
import { PAID_PLAN } from '@chessdrills/contracts/spellings';
import type { CallSettings } from '@chessdrills/runtime';
import { billingBody } from './billing-bodies';
import { withRawBodies } from './raw-bodies';
import { DONE, FAILS, SIGNED_IN, type Api, type Backend } from './route';

const WEBHOOK_BYTES = 1024 * 1024;

/** For a call that waits for Stripe: just within the app's own patience. */
export function waitingForStripe(settings: CallSettings): CallSettings {
  return { ...settings, deadlineMillis: 14_000 };
}

export function stripeRoutes(api: Api, { clients, sessions }: Backend): void {
  const tags = ['Membership'];
  const own = { tags, security: SIGNED_IN, response: { 200: StripePage, ...FAILS } };

  api.post(
    '/membership/checkout',
    { schema: { ...own, summary: 'Open Stripe Checkout for a plan. Safe to repeat.', body: CheckoutChoice } },
    async (request) => {
      const plan = PAID_PLAN.value(request.body.plan);
      return clients.billing.openCheckout({ plan }, waitingForStripe(await sessions.required(request)));
    },
  );

  api.post(
    '/membership/portal',
    { schema: { ...own, summary: 'Open Stripe’s portal, for cards, invoices and cancelling' } },
    async (request) => clients.billing.openPortal({}, waitingForStripe(await sessions.required(request))),
  );

  api.post(
    '/membership/refresh',
    { schema: { ...own, summary: 'Ask Stripe for your payments now', response: { 200: Billing, ...FAILS } } },
    async (request) =>
      billingBody(await clients.billing.refreshBilling({}, waitingForStripe(await sessions.required(request)))),
  );

  // The signature is over the body's bytes.
  withRawBodies(api, ['application/json'], (scope) => {
    scope.post<{ Body?: Buffer }>(
      '/webhooks/stripe',
      { bodyLimit: WEBHOOK_BYTES, schema: { tags, summary: 'Where Stripe sends its signed events', response: DONE } },
      async ({ body, headers }, reply) => {
        await clients.billing.receiveWebhook({ payload: body, signature: headers['stripe-signature']?.toString() });
        return reply.status(204).send(null);
      },
    );
  });
}
