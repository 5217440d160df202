import type { RecoverOperatorResponse } from '@chessdrills/contracts/account';
import {
  backUpBeforeUpgrade,
  createLogger,
  hostAndPort,
  migrateService,
  reachableHost,
  readConfig,
  Storage,
  withoutQuery,
  type Config,
  type Environment,
} from '@chessdrills/runtime';
import { account, recoverOperator } from '@chessdrills/services/account';
import { announcedSite, siteInSettings, throughSite, type RunningSite } from './running-site';
import { SERVICES } from './server';
import { assertSiteExists } from './site-data';

type Recovery = RecoverOperatorResponse & { url?: string };

async function throughDatabase(config: Config, username: string): Promise<Recovery> {
  assertSiteExists(config);
  const storage = await Storage.open(config, 'chessdrills maintenance');
  const { database } = storage;
  try {
    // A shared database is migrated by its own services, which may be of another version.
    if (!database.shared) {
      const migrating = { config, services: [account], allServices: SERVICES, isWholeSite: true };
      await backUpBeforeUpgrade(storage, migrating, createLogger(config.LOG_LEVEL));
      await migrateService(database, account.name);
    }
    return await recoverOperator(database.db, username, Date.now());
  } catch (error) {
    throw withoutQuery(error as Error);
  } finally {
    await storage.close();
  }
}

function recover(config: Config, username: string): Promise<Recovery> {
  const site: RunningSite | undefined = config.DATABASE_URL
    ? undefined
    : (siteInSettings(config) ?? announcedSite(config));
  return throughSite(
    site,
    async (clients) => ({ ...(await clients.account.recoverOperator({ username })), url: site?.url }),
    () => throughDatabase(config, username),
  );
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
