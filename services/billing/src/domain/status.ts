import { inOrder, isRunning, type Subscription } from './facts';
import type { Member } from './member';
import { membershipOf, sourcesOf } from './membership';
import { DAY, type PaidPlan } from './plans';

export type Obstacle = 'MEMBER_NOT_FOUND' | 'MEMBER_FOR_GOOD' | 'PAYMENT_DISPUTED' | 'PAYMENT_PENDING' | 'SUBSCRIBED';
export type Alert = 'disputed' | 'renewal-failed' | 'payment-pending' | 'purchase-failed' | 'free-ending';

const FAILURE_IS_NEWS = 14 * DAY;

export function runningSubscription({ subscriptions, revoked }: Member): Subscription | undefined {
  return subscriptions.find((one) => isRunning(one) && !revoked.includes(one.id));
}

/** Why buying this plan now could mean paying twice. */
export function obstacleTo(plan: PaidPlan, member: Member, now: number): Obstacle | null {
  if (member.erased) return 'MEMBER_NOT_FOUND';
  const sources = sourcesOf(member, now);
  if (sources.some((source) => source.until === null && source.plan !== 'free')) return 'MEMBER_FOR_GOOD';
  if (member.payments.some(({ status }) => status === 'disputed')) return 'PAYMENT_DISPUTED';
  if (member.payments.some(({ status }) => status === 'pending')) return 'PAYMENT_PENDING';
  const paidUp = sources.some((source) => source.plan === 'monthly' || source.plan === 'yearly');
  return plan !== 'lifetime' && (paidUp || member.subscriptions.some(isRunning)) ? 'SUBSCRIBED' : null;
}

export function alertOf(member: Member, now: number): Alert | null {
  const payments = inOrder(member.payments);
  const subscription = runningSubscription(member);
  const membership = membershipOf(member, now);
  const latest = payments.at(-1);
  const failed = latest?.status === 'failed' ? latest : undefined;
  if (payments.some(({ status }) => status === 'disputed')) return 'disputed';
  if (membership?.plan === 'lifetime') return null;
  if (payments.some(({ status }) => status === 'pending')) return 'payment-pending';
  if (subscription && (subscription.status === 'overdue' || failed?.subscription === subscription.id)) {
    return 'renewal-failed';
  }
  if (failed && now - failed.time < FAILURE_IS_NEWS) return 'purchase-failed';
  const free = sourcesOf(member, now).find(({ plan }) => plan === 'free');
  const renews = subscription?.cancelAt === null;
  return free?.until && free.until === membership?.until && !renews ? 'free-ending' : null;
}
