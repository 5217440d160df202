import { PAID_PLAN } from '@chessdrills/contracts/spellings';
import type { CallSettings } from '@chessdrills/runtime';
import { billingBody } from './billing-bodies';
import type { Handlers } from './handler';

/** For a call that waits for Stripe: just within the app's own patience. */
export function waitingForStripe(settings: CallSettings): CallSettings {
  return { ...settings, deadlineMillis: 14_000 };
}

export const stripeHandlers = {
  'POST /membership/checkout': ({ clients, caller, body }) =>
    clients.billing.openCheckout({ plan: PAID_PLAN.value(body.plan) }, waitingForStripe(caller)),

  'POST /membership/portal': ({ clients, caller }) => clients.billing.openPortal({}, waitingForStripe(caller)),

  'POST /membership/refresh': async ({ clients, caller }) =>
    billingBody(await clients.billing.refreshBilling({}, waitingForStripe(caller))),

  'POST /webhooks/stripe': ({ clients, body, request }) =>
    clients.billing.receiveWebhook({ payload: body, signature: request.headers['stripe-signature']?.toString() }),
} satisfies Handlers;
