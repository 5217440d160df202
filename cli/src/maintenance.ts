import {
  backupText,
  emptyViews,
  listParked,
  readConfig,
  requestRetry,
  restore,
  saveBackup,
  Storage,
  withoutQuery,
  type Clients,
  type Config,
  type Environment,
} from '@chessdrills/runtime';
import { showProgress } from './progress';
import { announcedSite, throughSite } from './running-site';
import { SERVICES } from './server';
import { assertSiteExists } from './site-data';

async function withStorage<T>(config: Config, work: (storage: Storage) => Promise<T>): Promise<T> {
  const storage = await Storage.open(config, 'chessdrills maintenance');
  return work(storage)
    .catch((error: Error) => Promise.reject(withoutQuery(error)))
    .finally(() => storage.close());
}

function withSite<T>(settings: Environment, work: (storage: Storage) => Promise<T>): Promise<T> {
  const config = readConfig(settings);
  assertSiteExists(config);
  return withStorage(config, work);
}

async function* servedBackup({ upkeep }: Clients) {
  let pageToken = '';
  do {
    const page = await upkeep.readBackup({ pageToken }, { deadlineMillis: 60_000 });
    yield page.text;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

export async function backUpSite(settings: Environment, file: string): Promise<void> {
  const config = readConfig(settings);
  // So that no half-written file is left, with password hashes in it.
  const stopping = new AbortController();
  const { signal } = stopping;
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
  const { events, records } = await showProgress('Backing up…', (onProgress) =>
    // The embedded database admits one process, so a server that has it open must do the reading.
    throughSite(
      config.DATABASE_URL ? undefined : announcedSite(config),
      (clients) => saveBackup(file, () => servedBackup(clients), { onProgress, signal }),
      () =>
        withSite(settings, (storage) => saveBackup(file, () => backupText(storage, SERVICES), { onProgress, signal })),
    ),
  );
  console.log(`Backed up ${events} events and ${records} records to ${file}, and read them back.`);
}

export async function restoreSite(settings: Environment, file: string): Promise<void> {
  const { events, records } = await withStorage(readConfig(settings), (storage) =>
    showProgress('Restoring…', (show) => restore(storage, SERVICES, file, show)),
  );
  console.log(`Restored ${events} events and ${records} records. The views fill at the next start.`);
}

export async function rebuildViews(settings: Environment, name: string): Promise<void> {
  const having = SERVICES.filter(({ views }) => views);
  const service = having.find((candidate) => candidate.name === name);
  if (!service) throw new Error(`The services with views are ${having.map((other) => other.name).join(', ')}.`);
  await withSite(settings, ({ database }) => emptyViews(database.db, service));
  console.log(`Emptied the views of ${name}. The service fills them again from the logs.`);
}

export async function showParked(settings: Environment, json: boolean): Promise<void> {
  const parked = await withSite(settings, async ({ database }) =>
    (await Promise.all(SERVICES.map((service) => listParked(database.db, service)))).flat(),
  );
  if (json) return console.log(JSON.stringify(parked));
  if (parked.length === 0) console.log('Nothing is parked.');
  for (const { service, view, stream, parkedAt, cause, retryRequestedAt } of parked) {
    const retrying = retryRequestedAt ? ' (retry requested)' : '';
    console.log(`${service}.${view}  ${stream}  ${parkedAt.toISOString()}${retrying}\n  ${JSON.stringify(cause)}`);
  }
}

export async function retryParked(settings: Environment, stream?: string): Promise<void> {
  const counts = await withSite(settings, ({ database }) =>
    Promise.all(SERVICES.map((service) => requestRetry(database.db, service, stream))),
  );
  const total = counts.reduce((sum, count) => sum + count);
  if (total === 0 && stream) throw new Error('That stream is not parked.');
  console.log(`Parked streams to be read again from the log: ${total}.`);
}
