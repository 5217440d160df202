import { DAY_MILLIS, type Db, type ServiceContext } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';
import type { MailKind } from '../domain/mail';
import { outbox, type AccountRow } from '../schema';

export const MAIL_JOB = 'mail';

/** Call it in the transaction that makes the change. Does nothing without a mail server or an address. */
export async function queueMail(tx: Db, { config, clock, jobs }: ServiceContext, kind: MailKind, account: AccountRow) {
  const { id: accountId, email, emailConfirmed } = account;
  if (!config.SMTP_URL || !email || !(emailConfirmed || kind === 'confirm-email')) return;
  const id = randomUUID();
  await tx.insert(outbox).values({ id, accountId, kind, email, expiresAt: new Date(clock() + DAY_MILLIS) });
  await jobs().add(tx, { kind: MAIL_JOB, key: id });
}
