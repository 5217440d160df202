import type { Billing } from '@chessdrills/contracts/http';
import { lastDay } from '@chessdrills/ui/membership/last-day';

export function alertText({ alert, membership, mode }: Billing): string | null {
  const end = membership.until && lastDay(membership.until);
  switch (alert) {
    case 'renewal-failed':
      if (!membership.active)
        return 'Your last payment failed, so your membership has stopped. Update your card to get it back.';
      return `Your last payment failed. ${end ? `You stay a member until ${end}: update your card before then.` : 'Update your card, or cancel.'}`;
    case 'purchase-failed':
      return 'Your last payment did not go through, and nothing was taken.';
    case 'payment-pending':
      return 'Your payment is on its way. A bank debit can take some days, and counts as soon as it arrives.';
    case 'disputed':
      return 'One of your payments is disputed. It gives no membership until your bank decides, or you withdraw the dispute.';
    case 'free-ending': {
      const next =
        mode === 'stripe' ? 'Choose a plan to stay on the lists.' : 'After that, only an operator can give you one.';
      return `Your free membership ends on ${end}. ${next} Practice stays free, and your record is kept.`;
    }
    case null:
      return null;
  }
}
