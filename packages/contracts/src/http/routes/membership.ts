import { Billing, CheckoutChoice, Membership, Plans, StripePage } from '..';
import type { Routes } from '../route';

const anyone = { tag: 'Membership', access: 'anyone' } as const;
const signedIn = { tag: 'Membership', access: 'session' } as const;

export const MEMBERSHIP_ROUTES = {
  'GET /membership': {
    ...signedIn,
    summary: 'Your membership',
    response: Membership,
    reads: ['membership', 'accounts'],
  },
  'GET /membership/billing': {
    ...signedIn,
    summary: 'Your membership, subscription and payments',
    response: Billing,
    reads: ['membership', 'accounts'],
  },
  'POST /membership/free': {
    ...signedIn,
    summary: 'Become a member, where the server gives it free',
    response: Membership,
    touches: ['membership'],
  },
  'GET /plans': { ...anyone, summary: 'The plans and their prices', response: Plans, reads: [] },
  'POST /membership/checkout': {
    ...signedIn,
    summary: 'Open Stripe Checkout for a plan. Safe to repeat.',
    body: CheckoutChoice,
    response: StripePage,
    touches: ['membership'],
  },
  'POST /membership/portal': {
    ...signedIn,
    summary: 'Open Stripe’s portal, for cards, invoices and cancelling',
    response: StripePage,
    touches: [],
  },
  'POST /membership/refresh': {
    ...signedIn,
    summary: 'Ask Stripe for your payments now',
    response: Billing,
    touches: ['membership'],
  },
  'POST /webhooks/stripe': {
    ...anyone,
    summary: 'Where Stripe sends its signed events',
    // The signature is over the body's bytes.
    bytes: ['application/json'],
    bodyLimit: 1024 * 1024,
    touches: ['membership'],
  },
} satisfies Routes;
