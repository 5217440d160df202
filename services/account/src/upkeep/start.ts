import { UpkeepServiceDefinition } from '@chessdrills/contracts/account';
import { asOperator, audited, Refusal, type ServiceContext } from '@chessdrills/runtime';
import type { KeyObject } from 'node:crypto';
import { composeTestMail } from '../domain/mail';
import { urgent } from './verdicts';
import { openMailer } from '../reactions/mailer';
import { countAttempt, testMailLimits } from '../records/attempts';
import { validEmail } from '../rpc/credentials';
import { noMailServer } from '../rpc/refusals';
import { watchReadiness } from './alerts';
import { readBackupRpc } from './read-backup';
import { Readiness } from './readiness';
import { scheduleBackups } from './scheduled-backups';

/** Looks after the site as a whole. It falls to this service, which knows the operators and sends the mail. */
export async function startUpkeep(context: ServiceContext, signingKey: KeyObject): Promise<void> {
  const { clock, config, db, metrics, server } = context;
  const mailer = await openMailer(config);
  const schedule = await scheduleBackups(context);
  const readiness = new Readiness(context, signingKey, schedule);
  watchReadiness(context, readiness, mailer);
  if (schedule) {
    metrics
      .probes('chessdrills_last_backup_timestamp_seconds', 'When the newest automatic backup was begun, or 0', [])
      .add({}, async () => ((await schedule.folder.list())[0]?.time ?? 0) / 1_000);
  }

  async function sendTestMail(address: string): Promise<void> {
    if (!mailer) throw noMailServer();
    const message = { to: { name: '', address }, ...composeTestMail(mailer.siteUrl) };
    await mailer.transport.sendMail(message).catch((error: Error) => {
      throw new Refusal('FAILED_PRECONDITION', 'MAIL_REFUSED', `The test message was not sent: ${error.message}`);
    });
  }

  server.add(UpkeepServiceDefinition, {
    ...readBackupRpc(context),

    async getReadiness(_request, call) {
      asOperator(call);
      return { checks: await readiness.check() };
    },

    async sendTestMail({ email }, call) {
      const { id } = asOperator(call);
      const address = validEmail(email);
      await countAttempt(db, testMailLimits(id), clock());
      await audited(context, call, { kind: 'site.mail', summary: 'Sent a test message' }, () => sendTestMail(address));
      return {};
    },

    async diagnose({ email }) {
      const sending = email ? sendTestMail(validEmail(email)) : Promise.resolve();
      const failure = await sending.catch(({ message }: Error) => urgent(message));
      const checks = await readiness.check({ afresh: true });
      return { checks: checks.map((check) => (check.name === 'mail' ? { ...check, ...failure } : check)) };
    },
  });
}
