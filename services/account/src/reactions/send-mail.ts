import { DAY_MILLIS, isLoopback, withoutQuery, type Job, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { NodemailerError } from 'nodemailer';
import { composeMail, retryMillis } from '../domain/mail';
import { greetingName, isRecipientRefused, withoutAddresses } from '../domain/smtp';
import { accountById } from '../records/accounts';
import { HOUR_MILLIS, issueLink } from '../records/links';
import { MAIL_JOB } from '../records/outbox';
import { jobs as jobsTable, outbox, type OutboxRow } from '../schema';

const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 15_000 };
const LINK_LIFETIMES = { 'confirm-email': DAY_MILLIS, 'reset-password': HOUR_MILLIS };

/** A password leaves this machine only under TLS, unless the URL itself says otherwise. */
function needsTls(smtpUrl: string): boolean {
  const { password, searchParams } = new URL(smtpUrl);
  return Boolean(password) && !isLoopback(smtpUrl) && !searchParams.has('ignoreTLS');
}

/** Empties the outbox, where there is a mail server. No event leads here, so no rebuild sends anything. */
export async function sendMail({ db, clock, config, jobs, logger }: ServiceContext): Promise<void> {
  const { SMTP_URL, MAIL_FROM, PUBLIC_URL } = config;
  if (!SMTP_URL || !MAIL_FROM || !PUBLIC_URL) {
    // They would be listed as unfinished for ever. A start with a mail server queues them again.
    await db.delete(jobsTable).where(eq(jobsTable.kind, MAIL_JOB));
    return;
  }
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

  /** Resolves to whether the mail is done with. */
  async function send(mail: OutboxRow): Promise<boolean> {
    const account = await accountById(db, mail.accountId);
    if (!account) return true;
    try {
      const message = composeMail(mail.kind, account.username, await urlFor(mail));
      await transport.sendMail({ to: { name: '', address: mail.email }, ...message });
      return true;
    } catch (error) {
      const { code, command, responseCode } = error as NodemailerError;
      const givenUp = isRecipientRefused(error as NodemailerError);
      const cause = withoutAddresses(withoutQuery(error as Error).message);
      logger.warn({ cause, code, command, responseCode, playerId: account.id, givenUp }, 'A mail was not sent');
      return givenUp;
    }
  }

  async function retryLater(job: Job): Promise<void> {
    const counted = db.update(outbox).set({ tries: sql`${outbox.tries} + 1` });
    const [mail] = await counted.where(eq(outbox.id, job.key)).returning();
    if (mail) await job.postpone(clock() + retryMillis(mail.tries));
  }

  const isCurrent = () => gt(outbox.expiresAt, new Date(clock()));
  jobs().work(1, {
    name: MAIL_JOB,
    // Longer than the timeouts together, as a second replica would send the mail again.
    leaseSeconds: 120,
    unfinished: () => db.select({ key: outbox.id }).from(outbox).where(isCurrent()).orderBy(outbox.expiresAt),
    async run(job) {
      const isIt = eq(outbox.id, job.key);
      const [mail] = await db.select().from(outbox).where(and(isIt, isCurrent()));
      if (mail && !(await send(mail))) await retryLater(job);
      else await db.delete(outbox).where(isIt);
    },
    async fail(job, err) {
      logger.error({ err }, 'A mail could not be tried');
      await retryLater(job);
    },
  });
}
