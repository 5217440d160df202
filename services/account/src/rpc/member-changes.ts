import { ROLE } from '@chessdrills/contracts/spellings';
import {
  asOperator,
  audited,
  invalid,
  noSuchMember,
  playerIdIn,
  requiredReason,
  type Called,
  type Db,
  type OperatorAction,
  type ServiceContext,
} from '@chessdrills/runtime';
import { removesLastOperator, normaliseRoles } from '../domain/roles';
import { accountById, changeAccount, lockWithOperators } from '../records/accounts';
import { issueResetLink, withdrawLinks } from '../records/links';
import { queueMail } from '../records/outbox';
import { addPendingEvent, commitChange } from '../records/pending-events';
import { endSessions } from '../records/sessions';
import type { AccountRow } from '../schema';
import { validName } from './credentials';
import type { Handlers } from './handlers';
import { memberMessage } from './messages';
import { lastOperator, ownAccount, simulated } from './refusals';

type Work<T> = (tx: Db, member: AccountRow, otherOperators: AccountRow[]) => Promise<T>;

/** What operators change. Asking for what already holds succeeds, and leaves no event or audit entry. */
export function memberChangesRpc(
  context: ServiceContext,
): Handlers<'setSuspension' | 'setRoles' | 'renameMember' | 'createResetLink' | 'endMemberSessions'> {
  const { db, clock } = context;

  async function memberIn(request: { playerId: string }, call: Called): Promise<AccountRow> {
    asOperator(call);
    const member = await accountById(db, playerIdIn(request));
    if (!member) throw noSuchMember();
    return member;
  }

  function act<T>(call: Called, { id }: AccountRow, action: OperatorAction, work: Work<T>): Promise<T> {
    return audited(context, call, { ...action, playerId: id }, () =>
      commitChange(context, id, async (tx) => {
        const { account, others } = await lockWithOperators(tx, id);
        if (!account) throw noSuchMember();
        return work(tx, account, others);
      }),
    );
  }

  return {
    async setSuspension(request, call) {
      const found = await memberIn(request, call);
      const { suspended } = request;
      const reason = requiredReason(request.reason);
      if (found.suspended === suspended) return { member: memberMessage(found) };
      const action: OperatorAction = suspended
        ? { kind: 'member.suspend', summary: 'Suspended the account', reason }
        : { kind: 'member.restore', summary: 'Restored the account', reason };
      const changed = await act(call, found, action, (tx, member, others) => {
        if (removesLastOperator(member, { ...member, suspended }, others)) throw lastOperator();
        if (member.id === asOperator(call).id) throw ownAccount('You cannot suspend or restore yourself.');
        return changeAccount(tx, member.id, { suspended }, { type: 'SuspensionChanged', data: { suspended } }, clock());
      });
      return { member: memberMessage(changed) };
    },

    async setRoles(request, call) {
      const found = await memberIn(request, call);
      if (!request.roles.every(ROLE.find)) throw invalid('INVALID_ROLE', 'The roles are player, analyst and operator.');
      const roles = normaliseRoles(request.roles.map(ROLE.word));
      const reason = requiredReason(request.reason);
      const [before, after] = [found.roles.join(', '), roles.join(', ')];
      if (before === after) return { member: memberMessage(found) };
      // One who cannot sign in must never count as the operator who is left.
      if (found.simulated && roles.includes('operator')) throw simulated();
      const summary = `Changed the roles from ${before} to ${after}`;
      const changed = await act(call, found, { kind: 'member.roles', summary, reason }, async (tx, member, others) => {
        if (removesLastOperator(member, { ...member, roles }, others)) throw lastOperator();
        // A link that was handed out for a player must not open an operator's account.
        await withdrawLinks(tx, member.id, 'reset-password');
        return changeAccount(tx, member.id, { roles }, { type: 'RolesChanged', data: { roles } }, clock());
      });
      return { member: memberMessage(changed) };
    },

    async renameMember(request, call) {
      const found = await memberIn(request, call);
      const username = validName(request.username);
      const reason = requiredReason(request.reason);
      if (found.username === username) return { member: memberMessage(found) };
      const summary = `Renamed “${found.username}” to “${username}”`;
      const changed = await act(call, found, { kind: 'member.rename', summary, reason }, async (tx, member) => {
        await queueMail(tx, context, 'renamed', member);
        return changeAccount(tx, member.id, { username }, { type: 'Renamed', data: {} }, clock());
      });
      return { member: memberMessage(changed) };
    },

    async createResetLink(request, call) {
      const found = await memberIn(request, call);
      const reason = requiredReason(request.reason);
      // It would let whoever holds an operator's session take the account without its password.
      if (found.id === asOperator(call).id) throw ownAccount('Change your own password on your account page.');
      if (found.simulated) throw simulated();
      const action = { kind: 'member.reset-link', summary: 'Issued a password-reset link', reason } as const;
      return { link: await act(call, found, action, (tx, { id }) => issueResetLink(tx, id, 'operator', clock())) };
    },

    async endMemberSessions(request, call) {
      const found = await memberIn(request, call);
      const { sessionId, reason } = request;
      const summary = sessionId ? 'Ended a session' : 'Ended all sessions';
      await act(call, found, { kind: 'member.end-sessions', summary, reason }, async (tx, { id }) => {
        const count = await endSessions(tx, id, sessionId ? { id: sessionId } : {});
        if (count > 0) await addPendingEvent(tx, id, { type: 'SessionsEnded', data: { count } }, clock());
      });
      return {};
    },
  };
}
