import { Refusal } from '@chessdrills/runtime';
import type Stripe from 'stripe';
import type { PaidPlan } from '../domain/plans';
import { pricesOf, type BillingConfig } from '../settings';
import { all, PAGE } from './client';

export const PRODUCT = { id: 'chessdrills_membership', name: 'Chess Drills membership' };
/** The key, in Stripe's metadata, of a player's id. It marks a customer or a checkout as ours. */
export const PLAYER_KEY = 'chessdrills_player';
/** The key, in a customer's metadata, of the ids of their revoked payments. A restored backup learns them from there. */
export const REVOKED_KEY = 'chessdrills_revoked';
export const PORTAL_MARK = { chessdrills: 'membership' };

/**
 * Each only prompts a fresh look at its customer. `invoice.created` is left out: failing it would delay the charge.
 * Stripe lists events of at most 20 types at once.
 */
export const EVENT_TYPES = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'customer.updated',
  'customer.deleted',
  'customer.subscription.created',
  'customer.subscription.updated',
  'customer.subscription.deleted',
  'invoice.paid',
  'invoice.payment_failed',
  'invoice.payment_action_required',
  'invoice.voided',
  'invoice.marked_uncollectible',
  'charge.refunded',
  'refund.failed',
  'charge.dispute.created',
  // By either of these, an inquiry becomes a chargeback.
  'charge.dispute.updated',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.closed',
] satisfies Stripe.Event.Type[];

/** The amount is part of the key, so nobody is charged other than the price that the site shows. */
export function lookupKey(plan: PaidPlan, config: BillingConfig): string {
  return `chessdrills_${plan}_${pricesOf(config)[plan]}`;
}

export async function findPrice(
  stripe: Stripe,
  plan: PaidPlan,
  config: BillingConfig,
): Promise<Stripe.Price | undefined> {
  return (await stripe.prices.list({ lookup_keys: [lookupKey(plan, config)], active: true })).data[0];
}

export async function findPortal(stripe: Stripe): Promise<Stripe.BillingPortal.Configuration | undefined> {
  const portals = await all(stripe.billingPortal.configurations.list({ active: true, ...PAGE }));
  return portals.find(({ metadata }) => metadata?.chessdrills === PORTAL_MARK.chessdrills);
}

export function notSetUp(): Refusal {
  const message = 'This site’s payments are not set up yet. Nothing has been charged.';
  return new Refusal('FAILED_PRECONDITION', 'PAYMENTS_NOT_SET_UP', message);
}
