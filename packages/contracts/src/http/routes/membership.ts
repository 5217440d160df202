import { Billing, CheckoutChoice, Membership, Plans, StripePage } from '..';
import { withRefusals } from '../describe';
import type { Routes } from '../route';

export const MEMBERSHIP_ROUTES = {
  'GET /membership': {
    access: 'session',
    scope: 'none',
    summary: 'Your membership',
    response: Membership,
    reads: ['membership', 'accounts'],
  },
  'GET /membership/billing': {
    access: 'session',
    scope: 'none',
    summary: 'Your membership, subscription and payments',
    response: Billing,
    reads: ['membership', 'accounts'],
  },
  'POST /membership/free': {
    access: 'session',
    scope: 'none',
    summary: 'Become a member, where the server gives it free',
    response: Membership,
    touches: ['membership'],
  },
  'GET /plans': {
    access: 'anyone',
    scope: 'public',
    summary: 'The plans and their prices',
    response: Plans,
    reads: [],
  },
  'POST /membership/checkout': {
    access: 'session',
    scope: 'none',
    summary: 'Open Stripe Checkout for a plan. Safe to repeat.',
    description: withRefusals(
      'A player has one checkout open at a time, and can make 20 requests a minute that reach Stripe.',
      { 409: ['STRIPE_REFUSED'], 503: ['STRIPE_UNAVAILABLE'] },
    ),
    body: CheckoutChoice,
    response: StripePage,
    touches: ['membership'],
  },
  'POST /membership/portal': {
    access: 'session',
    scope: 'none',
    summary: 'Open Stripe’s portal, for cards, invoices and cancelling',
    response: StripePage,
    touches: [],
  },
  'POST /membership/refresh': {
    access: 'session',
    scope: 'none',
    summary: 'Ask Stripe for your payments now',
    response: Billing,
    touches: ['membership'],
  },
  'POST /webhooks/stripe': {
    access: 'anyone',
    scope: 'none',
    summary: 'Where Stripe sends its signed events',
    description:
      'It refuses a signature that is wrong or more than five minutes old, and acknowledges an event only once it is stored.',
    // The signature is over the body's bytes.
    bytes: ['application/json'],
    bodyLimit: 1024 * 1024,
    touches: ['membership'],
  },
} satisfies Routes;
