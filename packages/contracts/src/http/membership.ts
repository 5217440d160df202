import * as z from 'zod';

export const PaidPlan = z.enum(['monthly', 'yearly', 'lifetime']);
export type PaidPlan = z.infer<typeof PaidPlan>;

export const Plan = z.enum([...PaidPlan.options, 'granted', 'free']);
export type Plan = z.infer<typeof Plan>;

export const MembershipMode = z.enum(['free', 'stripe', 'grants']).describe('How players become members here');

const Cents = z.int().describe('US cents');
const Until = z.iso.datetime().nullable().describe('Null when it has no end. It includes a renewal’s grace period.');

export const Membership = z
  .object({ active: z.boolean(), plan: Plan.nullable(), since: z.iso.datetime().nullable(), until: Until })
  .meta({ id: 'Membership' });
export type Membership = z.infer<typeof Membership>;

export const Plans = z.object({
  plans: z.array(z.object({ id: PaidPlan, cents: Cents })),
  free: z.boolean().describe('This server takes no payments, and gives membership to whoever asks'),
  mode: MembershipMode,
});

export const Payment = z.object({
  id: z.string(),
  plan: PaidPlan,
  cents: Cents,
  refundedCents: Cents,
  status: z.enum(['pending', 'failed', 'paid', 'refunded', 'disputed', 'reversed']),
  time: z.iso.datetime(),
});
export type Payment = z.infer<typeof Payment>;

export const Billing = z.object({
  mode: MembershipMode,
  membership: Membership,
  sources: z
    .array(z.object({ plan: Plan, until: Until }))
    .describe('Each thing that gives membership now, the leading one first'),
  subscription: z
    .object({
      plan: PaidPlan,
      cents: Cents,
      status: z.enum(['starting', 'active', 'overdue', 'ended']),
      periodEnd: z.iso.datetime(),
      cancelAt: z.iso.datetime().nullable().describe('Null while it renews'),
    })
    .nullable(),
  payments: z.array(Payment).describe('Newest first'),
  alert: z.enum(['disputed', 'renewal-failed', 'payment-pending', 'purchase-failed', 'free-ending']).nullable(),
  offers: z.array(PaidPlan).describe('The plans that could be bought now'),
  portal: z.boolean().describe('Stripe’s customer portal can be opened'),
  email: z.string().nullable().describe('The address given at Checkout'),
});
export type Billing = z.infer<typeof Billing>;

export const CheckoutChoice = z.object({ plan: PaidPlan });

export const StripePage = z.object({ url: z.string().describe('Where to send the browser') });
export type StripePage = z.infer<typeof StripePage>;
