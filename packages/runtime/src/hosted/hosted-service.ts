import type { Reader } from '@chessdrills/contracts/operations';
import type { Db } from '../database/database';
import type { PublishedLog } from '../events/log';
import type { EventStore } from '../events/store';
import type { JobQueue } from '../jobs/queue';
import { Refusal } from '../refusal';
import type { Service } from '../service';
import type { Rebuild } from '../views/rebuild';

/** A service as it runs in this process. */
export interface HostedService {
  service: Service;
  db: Db;
  jobs?: JobQueue;
  log?: { store: EventStore; published: PublishedLog };
  /** Its views and its relay. */
  readers: { name: string; lag: () => Promise<Reader['lag']>; rebuild?: Rebuild }[];
}

export function findHosted(all: HostedService[], name: string): HostedService {
  const hosted = all.find(({ service }) => service.name === name);
  if (!hosted) throw new Refusal('NOT_FOUND', 'UNKNOWN_SERVICE', 'This process has no such service.');
  return hosted;
}
