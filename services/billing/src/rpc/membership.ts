import type { BillingServiceImplementation } from '@chessdrills/contracts/billing';
import { MEMBERSHIP_MODE, PLAN } from '@chessdrills/contracts/spellings';
import { asPlayer, Refusal, signedIn, type Called } from '@chessdrills/runtime';
import { PAID_PLANS } from '../domain/plans';
import type { Members } from '../members';
import { customersOf } from '../records/customers';
import { membershipMode, pricesOf, type BillingContext } from '../settings';
import { billingMessage } from './billing-message';
import { currentMembership } from './messages';

const NOT_FREE = {
  stripe: 'Membership is not free on this server. Choose a plan.',
  grants: 'On this server, only an operator can give membership.',
};

export function membershipRpc(
  context: BillingContext,
  members: Members,
): Pick<BillingServiceImplementation<Called>, 'getMembership' | 'getBilling' | 'joinFree' | 'listPlans'> {
  const { db, clock, config } = context;
  const mode = membershipMode(config);
  return {
    async getMembership(_request, call) {
      return currentMembership(await members.load(signedIn(call).id), clock());
    },

    async getBilling(_request, call) {
      const { id } = signedIn(call);
      return { billing: billingMessage(context, await members.load(id), await customersOf(db, id)) };
    },

    async joinFree(_request, call) {
      const { id } = asPlayer(call);
      if (mode !== 'free') throw new Refusal('PERMISSION_DENIED', 'NOT_FREE', NOT_FREE[mode]);
      return currentMembership(await members.execute(id, { type: 'JoinFree' }), clock());
    },

    listPlans() {
      const prices = PAID_PLANS.map((plan) => ({ plan: PLAN.value(plan), cents: pricesOf(config)[plan] }));
      return Promise.resolve({ prices, free: mode === 'free', mode: MEMBERSHIP_MODE.value(mode) });
    },
  };
}
