import type { Billing } from '@chessdrills/contracts/http';
import { alertText } from './alert-text';
import { standingText } from './standing-text';

const [RENEWAL, GRACE_END] = ['2099-03-01T12:00:00Z', '2099-03-08T12:00:00Z'];
const subscription = { plan: 'monthly', cents: 150, status: 'active', periodEnd: RENEWAL, cancelAt: null };

function billing(sources, rest = {}) {
  const membership = { active: sources.length > 0, plan: sources[0]?.plan, until: sources.at(-1)?.until };
  return { mode: 'stripe', sources, membership, subscription: null, alert: null, ...rest } as unknown as Billing;
}
const monthly = (until) => ({ plan: 'monthly', until });

test.each([
  [billing([monthly(GRACE_END)], { subscription }), 'renews on 1 Mar 2099, for $1.50.'],
  [billing([monthly(RENEWAL)], { subscription: { ...subscription, cancelAt: RENEWAL } }), 'ends on 1 Mar 2099'],
  [
    billing([monthly(GRACE_END)], { subscription: { ...subscription, status: 'overdue', cancelAt: GRACE_END } }),
    '2099. The overdue payment may still be taken.',
  ],
  [billing([monthly(RENEWAL)]), 'has ended. You have paid until 1 Mar 2099.'],
  [billing([monthly(GRACE_END), { plan: 'granted', until: null }], { subscription }), 'stay a member if you cancelled'],
  [billing([]), 'Your record is kept'],
])('a membership is told in words, %#', (state, words) => {
  expect(standingText(state).join(' ')).toContain(words);
});

test.each([
  [billing([monthly(GRACE_END)], { alert: 'renewal-failed' }), 'You stay a member until 8 Mar 2099'],
  [billing([], { alert: 'renewal-failed' }), 'your membership has stopped'],
  [billing([{ plan: 'free', until: RENEWAL }], { alert: 'free-ending' }), 'ends on 1 Mar 2099. Choose a plan'],
  [billing([{ plan: 'free', until: RENEWAL }], { alert: 'free-ending', mode: 'grants' }), 'only an operator'],
])('an alert says what follows, %#', (state, words) => {
  expect(alertText(state)).toContain(words);
});
