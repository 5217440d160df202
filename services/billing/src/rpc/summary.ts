import type { BillingAdminServiceImplementation } from '@chessdrills/contracts/billing';
import { MEMBERSHIP_MODE, PAYMENT_STATUS, PLAN } from '@chessdrills/contracts/spellings';
import { asOperator, cutPage, pageSizeOf, parsePageToken, type Called } from '@chessdrills/runtime';
import { desc, eq } from 'drizzle-orm';
import { PAID_PLANS } from '../domain/plans';
import type { Payments } from '../payments/payments';
import { payments } from '../schema';
import { isTestKey, membershipMode, type BillingContext } from '../settings';
import { membersByDay, membersByPlan, revenue } from '../views/counts';
import { concerns } from './concerns';
import { paymentMessage } from './messages';

export function summaryRpc(
  { db, clock, config }: BillingContext,
  stripe: Payments | undefined,
): Pick<BillingAdminServiceImplementation<Called>, 'countMembers' | 'getBillingSummary' | 'listPayments'> {
  return {
    async countMembers({ days }, call) {
      asOperator(call);
      return { days: await membersByDay(db, days, clock()) };
    },

    async getBillingSummary(_request, call) {
      asOperator(call);
      const counts = await membersByPlan(db, clock());
      return {
        mode: MEMBERSHIP_MODE.value(membershipMode(config)),
        testMode: isTestKey(config.STRIPE_SECRET_KEY),
        plans: ([...PAID_PLANS, 'granted', 'free'] as const).map((plan) => ({
          plan: PLAN.value(plan),
          members: counts.find((row) => row.plan === plan)?.members,
        })),
        ...(await revenue(db, clock())),
        concerns: await concerns(db, stripe, clock()),
      };
    },

    async listPayments(request, call) {
      asOperator(call);
      const status = PAYMENT_STATUS.find(request.status);
      const size = pageSizeOf(request);
      const offset = parsePageToken(request.pageToken);
      const rows = await db
        .select()
        .from(payments)
        .where(status && eq(payments.status, status))
        .orderBy(desc(payments.time), desc(payments.id))
        .offset(offset)
        .limit(size + 1);
      const page = cutPage(rows, size, () => offset + size);
      return {
        entries: page.rows.map((row) => ({ playerId: row.playerId, payment: paymentMessage(row) })),
        nextPageToken: page.nextPageToken,
      };
    },
  };
}
