import { MEMBERSHIP_MODE, PAID_PLAN } from '@chessdrills/contracts/spellings';
import { billingBody, membershipBody } from './billing-bodies';
import type { Handlers } from './handler';

export const membershipHandlers = {
  'GET /membership': async ({ clients, caller }) => membershipBody(await clients.billing.getMembership({}, caller)),

  'GET /membership/billing': async ({ clients, caller }) => billingBody(await clients.billing.getBilling({}, caller)),

  'POST /membership/free': async ({ clients, caller }) => membershipBody(await clients.billing.joinFree({}, caller)),

  'GET /plans': async ({ clients }) => {
    const { prices, free, mode } = await clients.billing.listPlans({});
    const plans = prices.map(({ plan, cents }) => ({ id: PAID_PLAN.word(plan), cents }));
    return { plans, free, mode: MEMBERSHIP_MODE.word(mode) };
  },
} satisfies Handlers;
