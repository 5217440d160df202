import type { RecoverOperatorResponse } from '@chessdrills/contracts/account';
import {
  createClients,
  hostAndPort,
  migrateService,
  openDatabase,
  reachableHost,
  readConfig,
  Refusal,
  withoutQuery,
  type Config,
  type Environment,
} from '@chessdrills/runtime';
import { recoverOperator } from '@chessdrills/services/account';
import { announcedSite, type RunningSite } from './running-site';
import { assertSiteExists } from './site-data';

type Recovery = RecoverOperatorResponse & { url?: string };

async function throughServer({ address, credential, url }: RunningSite, username: string): Promise<Recovery> {
  const clients = createClients(() => address, credential);
  return { ...(await clients.account.recoverOperator({ username }).finally(() => clients.close())), url };
}

async function throughDatabase(config: Config, username: string): Promise<Recovery> {
  assertSiteExists(config);
  const database = await openDatabase(config, 'chessdrills maintenance');
  try {
    // A shared database is migrated by its own services, which may be of another version.
    if (!database.shared) await migrateService(database, 'account');
    return await recoverOperator(database.db, username, Date.now());
  } catch (error) {
    throw withoutQuery(error as Error);
  } finally {
    await database.close();
  }
}

async function recover(config: Config, username: string): Promise<Recovery> {
  const { DATABASE_URL, ACCOUNT_ADDRESS: address, SERVICE_CREDENTIAL: credential } = config;
  if (DATABASE_URL) return throughDatabase(config, username);
  if (address && credential) return throughServer({ address, credential }, username);
  const site = announcedSite(config);
  if (!site) return throughDatabase(config, username);
  return throughServer(site, username).catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 'UNAVAILABLE') return throughDatabase(config, username);
    throw error;
  });
}

export async function printOperatorLink(settings: Environment, username = ''): Promise<void> {
  const config = readConfig(settings);
  const { operators, link, url = config.PUBLIC_URL } = await recover(config, username);
  const names = operators.map((name) => JSON.stringify(name));
  if (!link) throw new Error(`There are several operators. Name one of them:\n  ${names.join('\n  ')}`);

  const site = url ?? `http://${hostAndPort(reachableHost(config.HOST), config.PORT)}`;
  const [purpose, page] = names[0]
    ? [`choose a new password for ${names[0]}`, 'reset-password']
    : ['make the first operator', 'first-operator'];
  console.log(`To ${purpose}, open this within an hour:\n${site}/${page}#${link.token}`);
  if (!url) console.error('\nThe site must be running. If it is at another address, change the start of the link.');
}
