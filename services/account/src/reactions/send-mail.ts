import { DAY_MILLIS, isLoopback, withoutQuery, type ServiceContext } from '@chessdrills/runtime';
import type { NodemailerError } from 'nodemailer';
import { composeMail } from '../domain/mail';
import { greetingName, isRecipientRefused, withoutAddresses } from '../domain/smtp';
import { accountById } from '../records/accounts';
import { HOUR_MILLIS, issueLink } from '../records/links';
import { claimMail, postponeMail, removeMail } from '../records/outbox';
import type { OutboxRow } from '../schema';

const CHECK_MILLIS = 1_000;
const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 15_000 };
const LINK_LIFETIMES = { 'confirm-email': DAY_MILLIS, 'reset-password': HOUR_MILLIS };

/** A password leaves this machine only under TLS, unless the URL itself says otherwise. */
function needsTls(smtpUrl: string): boolean {
  const { password, searchParams } = new URL(smtpUrl);
  return Boolean(password) && !isLoopback(smtpUrl) && !searchParams.has('ignoreTLS');
}

/** Empties the outbox, where there is a mail server. No event leads here, so no rebuild sends anything. */
export async function sendMail({ db, clock, config, background, logger }: ServiceContext): Promise<void> {
  const { SMTP_URL, MAIL_FROM, PUBLIC_URL } = config;
  if (!SMTP_URL || !MAIL_FROM || !PUBLIC_URL) return;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport(
    { url: SMTP_URL, name: greetingName(PUBLIC_URL, MAIL_FROM), requireTLS: needsTls(SMTP_URL), ...TIMEOUTS },
    { from: { name: 'Chess Drills', address: MAIL_FROM }, headers: { 'Auto-Submitted': 'auto-generated' } },
  );

  const urlFor = async ({ kind, accountId, email }: OutboxRow): Promise<string> => {
    if (kind !== 'confirm-email' && kind !== 'reset-password') return PUBLIC_URL;
    const { token } = await issueLink(db, { purpose: kind, accountId, email }, LINK_LIFETIMES[kind], clock());
    return `${PUBLIC_URL}/${kind}#${token}`;
  };

  async function send(mail: OutboxRow): Promise<void> {
    const account = await accountById(db, mail.accountId);
    if (!account) return;
    try {
      const message = composeMail(mail.kind, account.username, await urlFor(mail));
      await transport.sendMail({ to: { name: '', address: mail.email }, ...message });
    } catch (error) {
      const { code, command, responseCode } = error as NodemailerError;
      const givenUp = isRecipientRefused(error as NodemailerError);
      const cause = withoutAddresses(withoutQuery(error as Error).message);
      logger.warn({ cause, code, command, responseCode, playerId: account.id, givenUp }, 'A mail was not sent');
      if (!givenUp) return postponeMail(db, mail, clock());
    }
    await removeMail(db, mail);
  }

  background.repeat('send mail', CHECK_MILLIS, async (signal) => {
    while (!signal.aborted) {
      const mail = await claimMail(db, clock());
      if (!mail) return;
      await send(mail);
    }
  });
}
