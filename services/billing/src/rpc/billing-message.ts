import type { Billing } from '@chessdrills/contracts/billing';
import { BILLING_ALERT, MEMBERSHIP_MODE, PLAN } from '@chessdrills/contracts/spellings';
import { inOrder } from '../domain/facts';
import type { Member } from '../domain/member';
import { sourcesOf } from '../domain/membership';
import { PAID_PLANS } from '../domain/plans';
import { alertOf, obstacleTo, runningSubscription } from '../domain/status';
import type { Customer } from '../records/customers';
import { membershipMode, type BillingContext } from '../settings';
import { currentMembership, membershipMessage, paymentMessage, subscriptionMessage } from './messages';

export function billingMessage({ config, clock }: BillingContext, member: Member, customers: Customer[]): Billing {
  const now = clock();
  const mode = membershipMode(config);
  const subscription = runningSubscription(member);
  const alert = alertOf(member, now);
  return {
    mode: MEMBERSHIP_MODE.value(mode),
    ...currentMembership(member, now),
    sources: sourcesOf(member, now).map(membershipMessage),
    subscription: subscription && subscriptionMessage(subscription),
    payments: inOrder(member.payments).reverse().map(paymentMessage),
    alert: alert ? BILLING_ALERT.value(alert) : 'ALERT_UNSPECIFIED',
    offers: PAID_PLANS.filter((plan) => mode === 'stripe' && !obstacleTo(plan, member, now)).map(PLAN.value),
    portal:
      Boolean(config.STRIPE_SECRET_KEY) &&
      member.payments.length > 0 &&
      customers.some(({ status }) => status === 'present'),
    email: customers.find(({ email }) => email)?.email ?? '',
  };
}
