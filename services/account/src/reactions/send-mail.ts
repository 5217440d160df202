import { DAY_MILLIS, type Job, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { NodemailerError } from 'nodemailer';
import { composeMail, retryMillis } from '../domain/mail';
import { isRecipientRefused } from '../domain/smtp';
import { accountById } from '../records/accounts';
import { HOUR_MILLIS, issueLink } from '../records/links';
import { MAIL_JOB } from '../records/outbox';
import { jobs as jobsTable, outbox, type OutboxRow } from '../schema';
import { failureFields, openMailer } from './mailer';

const LINK_LIFETIMES = { 'confirm-email': DAY_MILLIS, 'reset-password': HOUR_MILLIS };

/** Empties the outbox, where there is a mail server. No event leads here, so no rebuild sends anything. */
export async function sendMail({ db, clock, config, jobs, logger }: ServiceContext): Promise<void> {
  const mailer = await openMailer(config);
  if (!mailer) {
    // They would be listed as unfinished for ever. A start with a mail server queues them again.
    await db.delete(jobsTable).where(eq(jobsTable.kind, MAIL_JOB));
    return;
  }
  const { transport, siteUrl } = mailer;

  const urlFor = async ({ kind, accountId, email }: OutboxRow): Promise<string> => {
    if (kind !== 'confirm-email' && kind !== 'reset-password') return siteUrl;
    const { token } = await issueLink(db, { purpose: kind, accountId, email }, LINK_LIFETIMES[kind], clock());
    return `${siteUrl}/${kind}#${token}`;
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
      const givenUp = isRecipientRefused(error as NodemailerError);
      logger.warn({ ...failureFields(error as NodemailerError), playerId: account.id, givenUp }, 'A mail was not sent');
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
