import type { BillingAdminServiceImplementation } from '@chessdrills/contracts/billing';
import {
  asOperator,
  audited,
  DAY_MILLIS,
  existingMember,
  invalid,
  requiredReason,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { dayCount, lasting } from '../domain/describe';
import type { Members } from '../members';
import { withLease, isPayer, setDue } from '../records/payers';
import { currentMembership } from './messages';

const LONGEST_GRANT = 36_525 * DAY_MILLIS;
const MOST_DAYS = 3_650;

export function grantsRpc(
  context: ServiceContext,
  members: Members,
): Pick<BillingAdminServiceImplementation<Called>, 'grantMembership' | 'extendMembership' | 'revokeMembership'> {
  const { db, clock } = context;

  /** Reconciliation is made due first, and waits for the lease. So no crash can leave a revoked subscription running. */
  async function revoke(playerId: string) {
    const append = () => members.executeAndShow(playerId, { type: 'Revoke' });
    if (!(await isPayer(db, playerId))) return append();
    return withLease(db, playerId, clock(), () => setDue(db, playerId, clock()).then(append));
  }

  return {
    async grantMembership({ endTime, reason, ...request }, call) {
      asOperator(call);
      const playerId = await existingMember(context, request);
      const until = endTime?.getTime() ?? null;
      if (until !== null && !(until > clock() && until <= clock() + LONGEST_GRANT)) {
        throw invalid('INVALID_END', 'A grant must end in the future, and within 100 years.');
      }
      const summary = `Granted membership ${lasting(until)}`;
      const member = await audited(context, call, { kind: 'membership.grant', summary, playerId, reason }, () =>
        members.executeAndShow(playerId, { type: 'Grant', until }, call.changeId),
      );
      return currentMembership(member, clock());
    },

    async extendMembership({ days, reason, ...request }, call) {
      asOperator(call);
      const playerId = await existingMember(context, request);
      if (days < 1 || days > MOST_DAYS) throw invalid('INVALID_DAYS', 'Extend by 1 to 3,650 days.');
      const summary = `Extended the membership by ${dayCount(days)}`;
      const member = await audited(context, call, { kind: 'membership.extend', summary, playerId, reason }, () =>
        members.executeAndShow(playerId, { type: 'Extend', days }, call.changeId),
      );
      return currentMembership(member, clock());
    },

    async revokeMembership(request, call) {
      asOperator(call);
      const playerId = await existingMember(context, request);
      const action = { summary: 'Revoked the membership', playerId, reason: requiredReason(request.reason) };
      await audited(context, call, { kind: 'membership.revoke', ...action }, () => revoke(playerId));
      return {};
    },
  };
}
