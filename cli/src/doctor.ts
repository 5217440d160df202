import { Readiness } from '@chessdrills/contracts/http';
import { CHECK_TITLES, type CheckState } from '@chessdrills/contracts/http/readiness';
import { readConfig, type Config, type Environment } from '@chessdrills/runtime';
import { tryCheckouts } from '@chessdrills/services/billing';
import chalk from 'chalk';
import { showProgress } from './progress';
import { announcedSite, siteInSettings, throughSite } from './running-site';

export interface DoctorOptions {
  mail?: string;
  json?: true;
}

const STATES: Record<CheckState, string> = {
  ready: chalk.green('ready    '),
  attention: chalk.yellow('attention'),
  urgent: chalk.red('URGENT   '),
};
const TITLES = { ...CHECK_TITLES, checkout: 'Checkout' };

interface Line {
  name: keyof typeof TITLES;
  state: CheckState;
  summary: string;
}

function askSite(config: Config, email?: string): Promise<Line[]> {
  const summary = `No server answers for ${config.ACCOUNT_ADDRESS ?? config.DATA_DIR}. Start it, or pass its --data.`;
  return throughSite<Line[]>(
    siteInSettings(config) ?? announcedSite(config),
    async ({ upkeep }) => Readiness.parse(await upkeep.diagnose({ email }, { deadlineMillis: 90_000 })).checks,
    () => Promise.resolve([{ name: 'services', state: 'urgent', summary }]),
  );
}

async function askStripe(settings: Environment): Promise<Line[]> {
  return (await tryCheckouts(settings)).map(({ plan, failure }) => ({
    name: 'checkout',
    state: failure ? 'urgent' : 'ready',
    summary: failure ? `The ${plan} plan cannot be bought: ${failure}` : `Stripe opened one for the ${plan} plan.`,
  }));
}

export async function doctor(settings: Environment, { mail, json }: DoctorOptions): Promise<void> {
  const config = readConfig(settings);
  const checks = await showProgress('Checking…', async () => [
    ...(await askSite(config, mail)),
    ...(await askStripe(settings)),
  ]);
  if (checks.some(({ state }) => state === 'urgent')) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ checks }));
  for (const { name, state, summary } of checks) {
    // A summary may quote a mail server or Stripe.
    console.log(`${STATES[state]}  ${TITLES[name].padEnd(14)}  ${summary.replace(/\p{Cc}+/gu, ' ')}`);
  }
  const mailCheck = checks.find(({ name }) => name === 'mail');
  if (mail && mailCheck && mailCheck.state !== 'urgent')
    console.log(`\nThe mail server took the test message. See whether it reaches ${mail}.`);
}
