import { isNotNull } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Db } from '../database/database';
import type { ViewTables } from './tables';

const KEPT_MILLIS = 900;

/** The retries and rebuilds that operators have asked for. All of a service's views poll for them, and share a query. */
export class RepairRequests {
  private readonly names: LRUCache<'parked' | 'checkpoints', { name: string }[]>;

  constructor(db: Db, { parked, checkpoints }: ViewTables) {
    this.names = new LRUCache({
      max: 2,
      ttl: KEPT_MILLIS,
      fetchMethod: async (table) =>
        table === 'parked'
          ? db.selectDistinct({ name: parked.view }).from(parked).where(isNotNull(parked.retryRequestedAt))
          : db.select({ name: checkpoints.reader }).from(checkpoints),
    });
  }

  async hasRetry(view: string): Promise<boolean> {
    return (await this.names.forceFetch('parked')).some(({ name }) => name === view);
  }

  async hasRebuild(reader: string): Promise<boolean> {
    return (await this.names.forceFetch('checkpoints')).some(({ name }) => name === reader);
  }
}
