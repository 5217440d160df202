import { present } from '@chessdrills/contracts/present';
import { MEMBERSHIP_MODE, PAYMENT_STATUS, PLAN } from '@chessdrills/contracts/spellings';
import { paymentBody } from './billing-bodies';
import { peopleIn } from './people';
import type { Handlers } from './handler';

export const billingAdminHandlers = {
  'GET /admin/billing': async ({ clients, caller }) => {
    const summary = await clients.billingAdmin.getBillingSummary({}, caller);
    const person = await peopleIn(clients, summary.concerns);
    return {
      ...summary,
      mode: MEMBERSHIP_MODE.word(summary.mode),
      plans: summary.plans.map(({ plan, members }) => ({ plan: PLAN.word(plan), members })),
      concerns: summary.concerns.map(({ summary, playerId }) => ({
        summary,
        person: playerId ? person(playerId) : null,
      })),
    };
  },

  'GET /admin/billing/payments': async ({ clients, caller, query }) => {
    const { status, ...page } = query;
    const { entries, nextPageToken } = await clients.billingAdmin.listPayments(
      { ...page, status: status && PAYMENT_STATUS.value(status) },
      caller,
    );
    const person = await peopleIn(clients, entries);
    return {
      payments: entries.map(({ playerId, payment }) => ({
        ...paymentBody(present(payment)),
        person: person(playerId),
      })),
      nextPageToken: nextPageToken || null,
    };
  },

  'GET /admin/statistics/members': async ({ clients, caller, query }) => ({
    members: (await clients.billingAdmin.countMembers(query, caller)).days,
  }),
} satisfies Handlers;
