import {
  AboutServiceDefinition,
  AccountServiceDefinition,
  AppServiceDefinition,
  AuditServiceDefinition,
  KeyServiceDefinition,
  MemberServiceDefinition,
} from '@chessdrills/contracts/account';
import { repeatWhenDue, type Service } from '@chessdrills/runtime';
import { describe } from './domain/events';
import { sendMail } from './reactions/send-mail';
import { sendWeeklyMail } from './reactions/send-weekly-mail';
import { deleteExpired } from './records/expiry';
import { appendPendingEvents } from './records/pending-events';
import { personalRecords } from './records/personal';
import { loadSigningKey } from './records/signing-key';
import { aboutRpc } from './rpc/about';
import { appRpc } from './rpc/app';
import { auditRpc } from './rpc/audit';
import { emailRpc } from './rpc/email';
import { exchangeKeyRpc } from './rpc/exchange-key';
import { keysRpc } from './rpc/keys';
import { memberChangesRpc } from './rpc/member-changes';
import { membersRpc } from './rpc/members';
import { publish } from './rpc/messages';
import { ownAccountRpc } from './rpc/own-account';
import { passwordResetRpc } from './rpc/password-reset';
import { profileRpc } from './rpc/profile';
import { recoverOperator } from './rpc/recover-operator';
import { sessionsRpc } from './rpc/sessions';
import { signUpRpc } from './rpc/sign-up';
import {
  accounts,
  apiKeys,
  auditEntries,
  events,
  jobs,
  links,
  logState,
  outbox,
  pendingEvents,
  photograph,
  receipts,
  sessions,
} from './schema';
import { startUpkeep } from './upkeep/start';

export { recoverOperator };

export const account: Service = {
  name: 'account',
  log: { events, state: logState, publish, describe },
  records: [accounts, sessions, apiKeys, links, outbox, pendingEvents, auditEntries, photograph],
  receipts,
  jobs,
  personalRecords,

  async start(context) {
    const { db, server, background, store, clock } = context;
    const signingKey = await loadSigningKey(db);
    server.add(AccountServiceDefinition, {
      ...signUpRpc(context),
      ...sessionsRpc(context, signingKey),
      ...profileRpc(context),
      ...ownAccountRpc(context),
      ...emailRpc(context),
      ...passwordResetRpc(context),
      recoverOperator: ({ username }) => recoverOperator(db, username, clock()),
    });
    server.add(MemberServiceDefinition, { ...membersRpc(context), ...memberChangesRpc(context) });
    server.add(KeyServiceDefinition, { ...keysRpc(context), ...exchangeKeyRpc(context, signingKey) });
    server.add(AppServiceDefinition, appRpc(context, signingKey));
    server.add(AboutServiceDefinition, aboutRpc(context));
    server.add(AuditServiceDefinition, auditRpc(context));
    repeatWhenDue(context, 'append pending events', { tables: [pendingEvents], pauseMillis: 1_000 }, () =>
      appendPendingEvents(db, store()),
    );
    background.repeat('delete expired records', 60 * 60_000, () => deleteExpired(db, clock()));
    await sendMail(context);
    await sendWeeklyMail(context, signingKey);
    await startUpkeep(context, signingKey);
  },
};
