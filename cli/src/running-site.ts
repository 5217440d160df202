import { createClients, Refusal, type Clients, type Config } from '@chessdrills/runtime';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** How a command reaches the server that runs the account service. */
export interface RunningSite {
  address: string;
  credential: string;
  url?: string;
}

const fileIn = ({ DATA_DIR }: Config) => resolve(DATA_DIR, 'running.json');

/** Only the folder's owner can read it, and they could read the database or its backups anyway. */
export function announceSite(config: Config, site: RunningSite): void {
  const file = fileIn(config);
  const remove = () => rmSync(file, { force: true });
  mkdirSync(config.DATA_DIR, { recursive: true, mode: 0o700 });
  // A file that is there already would keep its own mode.
  remove();
  writeFileSync(file, JSON.stringify(site), { mode: 0o600 });
  process.on('exit', remove);
}

/** It may be left from a server that was killed. */
export function announcedSite(config: Config): RunningSite | undefined {
  const file = fileIn(config);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as RunningSite) : undefined;
}

export function siteInSettings({ ACCOUNT_ADDRESS: address, SERVICE_CREDENTIAL: credential }: Config) {
  return address && credential ? { address, credential } : undefined;
}

/** Does the work through the server, or in the other way if none answers. */
export async function throughSite<T>(
  site: RunningSite | undefined,
  work: (clients: Clients) => Promise<T>,
  otherwise: () => Promise<T>,
): Promise<T> {
  if (!site) return otherwise();
  const clients = createClients(() => site.address, site.credential);
  try {
    return await work(clients);
  } catch (error) {
    if (error instanceof Refusal && error.reason === 'UNAVAILABLE') return await otherwise();
    throw error;
  } finally {
    clients.close();
  }
}
