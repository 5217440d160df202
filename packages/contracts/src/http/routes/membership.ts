import { Billing, CheckoutChoice, Membership, Plans, StripePage } from '..';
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
    // The signature is over the body's bytes.
    bytes: ['application/json'],
    bodyLimit: 1024 * 1024,
    touches: ['membership'],
  },
} satisfies Routes;
