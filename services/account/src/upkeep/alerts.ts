import { CHECK_STATES, CHECK_TITLES, type CheckName } from '@chessdrills/contracts/http/readiness';
import { DAY_MILLIS, pause, Refusal, type ServiceContext } from '@chessdrills/runtime';
import type { NodemailerError } from 'nodemailer';
import { Gauge } from 'prom-client';
import { mail } from '../domain/mail';
import type { Check } from './verdicts';
import { failureFields, type Mailer } from '../reactions/mailer';
import { operatorAddresses } from '../records/accounts';
import { alertLimits, countAttempt, forgetAttempts } from '../records/attempts';
import type { Readiness } from './readiness';

const FIRST_CHECK_MILLIS = 60_000;

function composeAlert(checks: Check[], siteUrl: string) {
  return mail(
    `Chess Drills needs you: ${checks.map(({ name }) => CHECK_TITLES[name].toLowerCase()).join(', ')}`,
    ...checks.map(({ name, summary }) => `${CHECK_TITLES[name]}: ${summary}`),
    `The console shows how things stand now:\n${siteUrl}/console`,
    'You get this because you are an operator. It comes once a day for as long as the trouble lasts.',
  );
}

/**
 * Makes the checks regularly, and mails the operators of what is urgent twice running, once a day while it lasts.
 * The mail keeps out of the outbox, and what it needs is also held here, as the database may be what is wrong.
 */
export function watchReadiness(context: ServiceContext, readiness: Readiness, mailer?: Mailer): void {
  const { background, clock, config, db, logger, metrics } = context;
  const gauge = new Gauge({
    name: 'chessdrills_readiness',
    help: 'The state of each readiness check: 0 is ready, 1 needs attention, and 2 is urgent',
    labelNames: ['check'],
    registers: [metrics.registry],
  });
  const mailedAt = new Map<CheckName, number>();
  let addresses: string[] = [];
  let wasUrgent: CheckName[] = [];

  /** The count in the database keeps a restart, or another replica, from mailing again. */
  async function claim({ name }: Check): Promise<boolean> {
    if (clock() - (mailedAt.get(name) ?? -Infinity) < DAY_MILLIS) return false;
    return countAttempt(db, alertLimits(name), clock()).then(
      () => true,
      (error: unknown) => !(error instanceof Refusal),
    );
  }

  async function alert({ transport, siteUrl }: Mailer, checks: Check[]): Promise<void> {
    const due = [];
    for (const check of checks) if (await claim(check)) due.push(check);
    if (due.length === 0) return;
    let sent = false;
    for (const address of addresses) {
      await transport.sendMail({ to: { name: '', address }, ...composeAlert(due, siteUrl) }).then(
        () => (sent = true),
        (error: NodemailerError) => logger.warn(failureFields(error), 'An alert was not sent'),
      );
    }
    for (const { name } of due) {
      if (sent) mailedAt.set(name, clock());
      else await forgetAttempts(db, alertLimits(name));
    }
  }

  const everyMillis = config.READINESS_EVERY_SECONDS * 1_000;
  let waitMillis = Math.min(FIRST_CHECK_MILLIS, everyMillis);
  background.repeat('check readiness', 0, async (signal) => {
    await pause(waitMillis, signal);
    waitMillis = everyMillis;
    if (signal.aborted) return;
    const checks = await readiness.check();
    if (signal.aborted) return;
    for (const { name, state } of checks) gauge.set({ check: name }, CHECK_STATES.indexOf(state));
    const urgent = checks.filter(({ state }) => state === 'urgent');
    for (const { name, summary } of urgent) if (!wasUrgent.includes(name)) logger.warn({ check: name }, summary);
    const lasting = urgent.filter(({ name }) => wasUrgent.includes(name));
    wasUrgent = urgent.map(({ name }) => name);
    addresses = await operatorAddresses(db).catch(() => addresses);
    if (mailer && addresses.length > 0) await alert(mailer, lasting);
  });
}
