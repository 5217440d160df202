import * as z from 'zod';
import { DailyCounts, NextPageToken, PageQuery, Person, Reason } from './common';
import { Billing, MembershipMode, Payment, Plan } from './membership';

export const MemberBilling = Billing.extend({ customerIds: z.array(z.string()).describe('At Stripe') });
export type MemberBilling = z.infer<typeof MemberBilling>;

export const MembershipGrant = z.object({
  until: z.iso.datetime({ offset: true }).nullable().describe('Null for no end'),
  reason: Reason.optional(),
});

export const MembershipExtension = z.object({ days: z.int().min(1).max(3_650), reason: Reason.optional() });

export const MembershipRevocation = z.object({ reason: Reason });

export const MemberStatistics = z.object({ members: DailyCounts });

export const BillingSummary = z.object({
  mode: MembershipMode,
  testMode: z.boolean().describe('Stripe’s key is a test one'),
  plans: z.array(z.object({ plan: Plan, members: z.int() })).describe('Each member counts under their leading plan'),
  monthlyRecurringCents: z.int().describe('From the subscriptions that are set to renew'),
  recentCents: z.int().describe('Paid in the last 30 days, less refunds and disputes, before fees'),
  overdueSubscriptions: z.int(),
  cancelledSubscriptions: z.int().describe('Still running, and set to stop'),
  concerns: z.array(z.object({ summary: z.string(), person: Person.nullable() })).describe('What needs an operator'),
});

export const PaymentsQuery = PageQuery.extend({ status: Payment.shape.status.optional() });

export const PaymentList = z.object({
  payments: z.array(Payment.extend({ person: Person })),
  nextPageToken: NextPageToken,
});
