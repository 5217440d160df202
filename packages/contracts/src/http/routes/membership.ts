import { Billing, CheckoutChoice, Membership, Plans, StripePage } from '..';
import type { Routes } from '../route';

export const MEMBERSHIP_ROUTES = {
  'GET /membership': {
    tag: 'Membership',
    summary: 'Your membership',
    access: 'session',
    response: Membership,
    reads: ['membership', 'accounts'],
  },
  'GET /membership/billing': {
    tag: 'Membership',
    summary: 'Your membership, subscription and payments',
    access: 'session',
    response: Billing,
    reads: ['membership', 'accounts'],
  },
  'POST /membership/free': {
    tag: 'Membership',
    summary: 'Become a member, where the server gives it free',
    access: 'session',
    response: Membership,
    touches: ['membership'],
  },
  'GET /plans': {
    tag: 'Membership',
    summary: 'The plans and their prices',
    access: 'anyone',
    response: Plans,
    reads: [],
  },
  'POST /membership/checkout': {
    tag: 'Membership',
    summary: 'Open Stripe Checkout for a plan. Safe to repeat.',
    access: 'session',
    body: CheckoutChoice,
    response: StripePage,
    touches: ['membership'],
  },
  'POST /membership/portal': {
    tag: 'Membership',
    summary: 'Open Stripe’s portal, for cards, invoices and cancelling',
    access: 'session',
    response: StripePage,
    touches: [],
  },
  'POST /membership/refresh': {
    tag: 'Membership',
    summary: 'Ask Stripe for your payments now',
    access: 'session',
    response: Billing,
    touches: ['membership'],
  },
  'POST /webhooks/stripe': {
    tag: 'Membership',
    summary: 'Where Stripe sends its signed events',
    access: 'anyone',
    // The signature is over the body's bytes.
    bytes: ['application/json'],
    bodyLimit: 1024 * 1024,
    touches: ['membership'],
  },
} satisfies Routes;
