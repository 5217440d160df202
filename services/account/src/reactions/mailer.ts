import { isLoopback, withoutQuery, type Config } from '@chessdrills/runtime';
import type { NodemailerError } from 'nodemailer';
import { greetingName, withoutAddresses } from '../domain/smtp';

const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 15_000 };

/** A password leaves this machine only under TLS, unless the URL itself says otherwise. */
function needsTls(smtpUrl: string): boolean {
  const { password, searchParams } = new URL(smtpUrl);
  return Boolean(password) && !isLoopback(smtpUrl) && !searchParams.has('ignoreTLS');
}

/** The way to the mail server and the address that links begin with, if mail is set up. */
export async function openMailer({ SMTP_URL, MAIL_FROM, PUBLIC_URL }: Config) {
  if (!SMTP_URL || !MAIL_FROM || !PUBLIC_URL) return undefined;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport(
    { url: SMTP_URL, name: greetingName(PUBLIC_URL, MAIL_FROM), requireTLS: needsTls(SMTP_URL), ...TIMEOUTS },
    { from: { name: 'Chess Drills', address: MAIL_FROM }, headers: { 'Auto-Submitted': 'auto-generated' } },
  );
  return { transport, siteUrl: PUBLIC_URL };
}

export type Mailer = NonNullable<Awaited<ReturnType<typeof openMailer>>>;

/** What the log may say of a mail that failed. */
export function failureFields(error: NodemailerError) {
  const { code, command, responseCode } = error;
  return { cause: withoutAddresses(withoutQuery(error).message), code, command, responseCode };
}
