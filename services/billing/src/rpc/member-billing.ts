import type { BillingAdminServiceImplementation } from '@chessdrills/contracts/billing';
import { asOperator, audited, existingMember, type Called } from '@chessdrills/runtime';
import type { Members } from '../members';
import { withStripe, type Payments } from '../payments/payments';
import { customersOf } from '../records/customers';
import type { BillingContext } from '../settings';
import { ledgerView } from '../views/ledger';
import { billingMessage } from './billing-message';

export function memberBillingRpc(
  context: BillingContext,
  members: Members,
  payments: Payments | undefined,
): Pick<BillingAdminServiceImplementation<Called>, 'getMemberBilling' | 'reconcileMember'> {
  return {
    async getMemberBilling(request, call) {
      asOperator(call);
      const playerId = await existingMember(context, request);
      const customers = await customersOf(context.db, playerId);
      const billing = billingMessage(context, await members.load(playerId), customers);
      return { billing, customerIds: customers.map(({ id }) => id) };
    },

    async reconcileMember(request, call) {
      asOperator(call);
      const playerId = await existingMember(context, request);
      const action = { kind: 'membership.reconcile', summary: 'Checked the payments with Stripe', playerId } as const;
      await audited(context, call, action, () =>
        withStripe(context, payments, 'operator', ({ reconciler }) => reconciler.reconcile(playerId)),
      );
      await context.catchUp(ledgerView, playerId);
      return {};
    },
  };
}
