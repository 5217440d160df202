import { BillingAdminServiceDefinition, BillingServiceDefinition } from '@chessdrills/contracts/billing';
import { erasuresView, reactToErasures, type Service } from '@chessdrills/runtime';
import { describe } from './domain/describe';
import { Members } from './members';
import { startPayments } from './payments/payments';
import { erase } from './reactions/erase';
import { processWebhooks } from './reactions/process-webhooks';
import { reconcileDuePayers, sweepMissedEvents } from './reactions/reconcile';
import { reviewMemberships } from './reactions/review';
import { personalRecords } from './records/personal';
import { grantsRpc } from './rpc/grants';
import { memberBillingRpc } from './rpc/member-billing';
import { membershipRpc } from './rpc/membership';
import { publish } from './rpc/messages';
import { policiesRpc, policyWritingRpc } from './rpc/policies';
import { stripeRpc } from './rpc/stripe';
import { summaryRpc } from './rpc/summary';
import * as schema from './schema';
import { settings, type BillingContext } from './settings';
import { ledgerView } from './views/ledger';

export { tryCheckouts } from './payments/try-checkouts';
export { setUpStripe } from './stripe/set-up';

const { events, logState, progress, parked, checkpoints, erasures } = schema;

export const billing: Service = {
  name: 'billing',
  settings,
  log: { events, state: logState, publish, describe },
  records: [schema.payers, schema.customers, schema.webhooks, schema.policies],
  receipts: schema.receipts,
  views: { progress, parked, checkpoints, all: [ledgerView, erasuresView(erasures)] },
  personalRecords,

  async start(context: BillingContext) {
    const members = new Members(context);
    const payments = await startPayments(context, members);
    context.server.add(BillingServiceDefinition, {
      ...membershipRpc(context, members),
      ...stripeRpc(context, members, payments),
      ...policiesRpc(context),
    });
    context.server.add(BillingAdminServiceDefinition, {
      ...grantsRpc(context, members),
      ...memberBillingRpc(context, members, payments),
      ...summaryRpc(context, payments),
      ...policyWritingRpc(context),
    });
    reviewMemberships(context, members);
    reactToErasures(context, erasures, (playerId) => erase(context, members, playerId));
    if (!payments) return;
    processWebhooks(context, members, payments);
    reconcileDuePayers(context, payments);
    sweepMissedEvents(context, members, payments);
  },
};
