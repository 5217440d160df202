import { present } from '@chessdrills/contracts/present';
import { Refusal } from '@chessdrills/runtime';
import type Stripe from 'stripe';
import type { Members } from '../members';
import { customers } from '../schema';
import type { BillingContext } from '../settings';
import { connect } from '../stripe/client';
import { Reconciler } from './reconciler';

/** What a server has once it has Stripe's key. */
export interface Payments {
  stripe: Stripe;
  reconciler: Reconciler;
  siteUrl: string;
  webhookSecret: string;
  /** Why this replica's last look at the Stripe account failed. */
  fault?: string;
  /** Why Stripe refused the last checkout that this replica asked for. */
  checkoutRefusal?: string;
}

export async function startPayments(context: BillingContext, members: Members): Promise<Payments | undefined> {
  const { config, db } = context;
  if (!config.STRIPE_SECRET_KEY) {
    if (config.MEMBERSHIP || (await db.$count(customers)) === 0) return undefined;
    throw new Error(
      'This site has customers at Stripe, and STRIPE_SECRET_KEY is not set. ' +
        'Set it again, or set MEMBERSHIP to free or grants to run without it.',
    );
  }
  const stripe = await connect(config.STRIPE_SECRET_KEY, config);
  return {
    stripe,
    reconciler: new Reconciler(context, stripe, members),
    siteUrl: present(config.PUBLIC_URL),
    webhookSecret: present(config.STRIPE_WEBHOOK_SECRET),
  };
}

export function noPayments(): Refusal {
  return new Refusal('FAILED_PRECONDITION', 'NO_PAYMENTS', 'This server takes no payments.');
}

/** Stripe answered, and would answer the same again. 409 and 429 pass by themselves. */
export function isStripeRefusal({ stripe }: Payments, error: unknown): error is Stripe.errors.StripeError {
  return error instanceof stripe.errors.StripeError && [400, 401, 402, 403, 404].includes(error.statusCode ?? 0);
}

/** Runs work for someone who is waiting, and tells them plainly if Stripe fails. Stripe's words are for operators only. */
export async function withStripe<T>(
  { logger }: BillingContext,
  payments: Payments | undefined,
  reader: 'player' | 'operator',
  work: (payments: Payments) => Promise<T>,
) {
  if (!payments) throw noPayments();
  return work(payments).catch((cause: unknown) => {
    if (isStripeRefusal(payments, cause)) {
      logger.warn({ err: cause }, 'Stripe refused a request');
      const message =
        reader === 'operator'
          ? `Stripe refused: ${cause.message}`
          : 'The payment service refused this site’s request. The site’s operator needs to look into it.';
      throw new Refusal('FAILED_PRECONDITION', 'STRIPE_REFUSED', message);
    }
    if (!(cause instanceof payments.stripe.errors.StripeError)) throw cause;
    const message = `${reader === 'operator' ? 'Stripe' : 'The payment service'} cannot be reached.`;
    throw new Refusal('UNAVAILABLE', 'STRIPE_UNAVAILABLE', message, { cause });
  });
}
