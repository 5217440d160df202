import {
  BillingSummary,
  DaysQuery,
  MemberBilling,
  MemberParams,
  Membership,
  MembershipExtension,
  MembershipGrant,
  MembershipRevocation,
  MemberStatistics,
  PaymentList,
  PaymentsQuery,
} from '..';
import type { Routes } from '../route';

const ofMember = { access: 'session', scope: 'none', params: MemberParams } as const;

export const BILLING_ADMIN_ROUTES = {
  'GET /admin/billing': {
    access: 'session',
    scope: 'none',
    summary: 'Members by plan, revenue, and what needs an operator',
    response: BillingSummary,
    reads: ['membership', 'accounts', 'policies'],
  },
  'GET /admin/billing/payments': {
    access: 'session',
    scope: 'none',
    summary: 'Everyone’s payments, newest first',
    query: PaymentsQuery,
    response: PaymentList,
    reads: ['membership', 'accounts'],
  },
  'GET /admin/statistics/members': {
    access: 'session',
    scope: 'none',
    summary: 'The members at the end of each day',
    query: DaysQuery,
    response: MemberStatistics,
    reads: ['membership', 'accounts'],
  },
  'GET /admin/members/:id/membership': {
    ...ofMember,
    summary: 'A member’s membership and payments',
    response: MemberBilling,
    reads: ['membership', 'accounts'],
  },
  'POST /admin/members/:id/membership/grant': {
    ...ofMember,
    summary: 'Grant membership, in place of any earlier grant',
    body: MembershipGrant,
    response: Membership,
    touches: ['membership'],
  },
  'POST /admin/members/:id/membership/extend': {
    ...ofMember,
    summary: 'Grant days beyond a membership’s end',
    body: MembershipExtension,
    response: Membership,
    touches: ['membership'],
  },
  'POST /admin/members/:id/membership/revoke': {
    ...ofMember,
    summary: 'End a membership now and cancel its subscription, with no refund',
    body: MembershipRevocation,
    touches: ['membership'],
  },
  'POST /admin/members/:id/membership/reconcile': {
    ...ofMember,
    summary: 'Ask Stripe for a member’s payments now',
    touches: ['membership'],
  },
} satisfies Routes;
