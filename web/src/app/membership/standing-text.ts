import type { Billing } from '@chessdrills/contracts/http';
import { dollars } from '@chessdrills/ui/membership/dollars';
import { lastDay } from '@chessdrills/ui/membership/last-day';
import { WhenPipe } from '@chessdrills/ui/time/when';

const day = (time: string) => new WhenPipe().transform(time, 'day');

function subscribed({ subscription, alert }: Billing, plan: string, until: string): string {
  if (!subscription) return `Your ${plan} subscription has ended. You have paid until ${day(until)}.`;
  if (subscription.cancelAt) {
    const cancelled = `Your ${plan} subscription is cancelled. It ends on ${day(until)}`;
    return alert === 'renewal-failed' || subscription.status === 'overdue'
      ? `${cancelled}. The overdue payment may still be taken.`
      : `${cancelled}, and you will not be charged again.`;
  }
  if (alert === 'renewal-failed') return `Your ${plan} subscription of ${dollars(subscription.cents)} is overdue.`;
  if (Date.parse(subscription.periodEnd) < Date.now()) return `Your ${plan} subscription is being renewed.`;
  return `Your ${plan} subscription renews on ${day(subscription.periodEnd)}, for ${dollars(subscription.cents)}.`;
}

/** Where a player stands, a sentence for each thing that makes them a member. */
export function standingText(billing: Billing): string[] {
  const { sources, membership, subscription } = billing;
  if (!membership.active) return ['You are not a member now. Your record is kept for when you are.'];
  if (membership.plan === 'lifetime') return ['You are a member for life. There is nothing more to pay.'];
  const sentences = sources.map(({ plan, until }) => {
    const lasting = until ? `until ${lastDay(until)}` : 'with no end';
    if (plan === 'granted') return `You have been granted membership ${lasting}.`;
    if (plan === 'free' || !until) return `You have a free membership ${lasting}.`;
    return subscribed(billing, plan, until);
  });
  const paysNeedlessly = membership.until === null && subscription?.cancelAt === null;
  return paysNeedlessly ? [...sentences, 'You would stay a member if you cancelled the subscription.'] : sentences;
}
