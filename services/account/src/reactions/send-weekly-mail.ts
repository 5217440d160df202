import type * as proto from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { DRILL_NAMES } from '@chessdrills/drills';
import { earliest, repeatWhenDue, signToken, type ServiceContext } from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import type { NodemailerError } from 'nodemailer';
import { isRecipientRefused, mayHaveArrived } from '../domain/smtp';
import { composeWeeklyMail, type Week } from '../domain/weekly-mail';
import { accountById } from '../records/accounts';
import { HOUR_MILLIS } from '../records/links';
import { claimWeeklyMail, retryWeeklyMail, scheduleWeeklyMail } from '../records/weekly-mails';
import { weeklyMails } from '../schema';
import { failureFields, openMailer } from './mailer';

const POLL_MILLIS = 1_000;
const DRILL_DEADLINE_MILLIS = 15_000;

function weekFrom(
  { startTime, endTime, lastAnswerTime, ratings, ...rest }: proto.Week,
  { due, weakSpot }: proto.TodayPlan,
): Week {
  return {
    ...rest,
    start: present(startTime).getTime(),
    end: present(endTime).getTime(),
    lastAnswerTime: lastAnswerTime?.getTime(),
    ratings: DRILL_NAMES.flatMap((drill) =>
      ratings.filter((rating) => rating.drill === drill).map((rating) => ({ ...rating, drill })),
    ),
    weakSpot: weakSpot?.advice ?? '',
    due: present(due),
  };
}

/** It keeps out of the outbox, which may send a mail twice, and where it would hold up a password's reset. */
export async function sendWeeklyMail(context: ServiceContext, signingKey: KeyObject): Promise<void> {
  const { db, clock, config, clients, background, logger } = context;
  const mailer = await openMailer(config);
  if (!mailer) return;
  const { transport, siteUrl } = mailer;

  async function mailFor(id: string) {
    const account = await accountById(db, id);
    if (!account?.preferences.weeklyMail || !account.email || !account.emailConfirmed || account.suspended) return;
    const call = {
      token: await signToken({ id, roles: ['player'] }, signingKey),
      deadlineMillis: DRILL_DEADLINE_MILLIS,
    };
    const week = weekFrom(
      await clients.week.getWeek({}, call),
      present((await clients.today.getTodayPlan({}, call)).plan),
    );
    const unsubscribe = `${siteUrl}/unsubscribe?token=${account.unsubscribeToken}`;
    const message = composeWeeklyMail(account.username, week, { today: `${siteUrl}/today`, unsubscribe });
    const headers = {
      // Not folded, as some mail providers then miss it.
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    };
    return message && { ...message, to: { name: '', address: account.email }, headers };
  }

  /** Resolves to whether this week's mail is done with. */
  async function send(playerId: string): Promise<boolean> {
    let mail;
    try {
      mail = await mailFor(playerId);
      if (mail) await transport.sendMail(mail);
      return true;
    } catch (thrown) {
      const error = thrown as NodemailerError;
      const givenUp = mail !== undefined && (isRecipientRefused(error) || mayHaveArrived(error));
      logger.warn({ ...failureFields(error), playerId, givenUp }, 'A weekly mail was not sent');
      return givenUp;
    }
  }

  // The schedule is not in backups, so a restored site makes it afresh, and owes nobody a mail.
  background.repeat('schedule weekly mail', HOUR_MILLIS, () => scheduleWeeklyMail(db, clock()));
  repeatWhenDue(context, 'send weekly mail', { tables: [weeklyMails], pauseMillis: POLL_MILLIS }, async (signal) => {
    while (!signal.aborted) {
      const due = await claimWeeklyMail(db, clock());
      if (!due) break;
      if (!(await send(due.accountId))) await retryWeeklyMail(db, due, clock());
    }
    return earliest(db, weeklyMails.dueAt);
  });
}
