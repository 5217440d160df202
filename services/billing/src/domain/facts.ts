import type { PaidPlan } from './plans';

export interface Subscription {
  id: string;
  customer: string;
  plan: Exclude<PaidPlan, 'lifetime'>;
  cents: number;
  status: 'starting' | 'active' | 'overdue' | 'ended';
  since: number;
  periodEnd: number;
  cancelAt: number | null;
  /** Null while it runs, and if Stripe no longer has it. */
  endedAt: number | null;
}

/** A subscription's invoice, or the purchase of a lifetime. */
export interface Payment {
  id: string;
  /** What a refund names. An invoice that took no money has none. */
  intent: string | null;
  subscription: string | null;
  plan: PaidPlan;
  cents: number;
  refundedCents: number;
  status: 'pending' | 'failed' | 'paid' | 'refunded' | 'disputed' | 'reversed';
  /** When it was paid, or else asked for. */
  time: number;
  /** The start of the period that it was asked for. */
  periodStart: number;
  /** It is for a change of plan, which credits the unused time of the payments before it. */
  changesPlan: boolean;
  /** What it pays for, which for a late payment begins when it arrives. */
  since: number;
  until: number | null;
}

/** All that Stripe holds for one player, as it stands now. */
export interface Facts {
  subscriptions: Subscription[];
  payments: Payment[];
}

/** Something about a payment that leaves the membership alone, and needs an operator. */
export interface Notice {
  kind: 'inquiry' | 'refund-failed';
  intent: string;
  cents: number;
  time: number;
}

export function isRunning({ status }: Subscription): boolean {
  return status !== 'ended';
}

/** Oldest first. Stripe counts in seconds, so ids break the ties. */
export function inOrder(payments: Payment[]): Payment[] {
  return [...payments].sort((a, b) => a.time - b.time || a.since - b.since || (a.id < b.id ? -1 : 1));
}

/** One subscription's payments, by the periods that they were asked for. Arrears are paid out of that order. */
export function byPeriod(payments: Payment[], subscription: string | null): Payment[] {
  return inOrder(payments)
    .filter((payment) => payment.subscription === subscription)
    .sort((a, b) => a.periodStart - b.periodStart || Number(a.changesPlan) - Number(b.changesPlan));
}
