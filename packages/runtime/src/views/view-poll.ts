import { isNotNull } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Db } from '../database/database';
import type { ViewState, ViewTables } from './tables';

const KEPT_MILLIS = 900;

function cached<Row>(read: () => Promise<Row[]>): () => Promise<Row[]> {
  const cache = new LRUCache<'rows', Row[]>({ max: 1, ttl: KEPT_MILLIS, fetchMethod: read });
  return () => cache.forceFetch('rows');
}

/** What operators and other replicas have asked of a service's views, up to a second ago. The views share its queries. */
export class ViewPoll {
  private readonly retries: () => Promise<{ view: string }[]>;
  private readonly states: () => Promise<ViewState[]>;

  constructor(db: Db, { parked, checkpoints }: ViewTables) {
    this.retries = cached(async () =>
      db.selectDistinct({ view: parked.view }).from(parked).where(isNotNull(parked.retryRequestedAt)),
    );
    this.states = cached(async () => db.select().from(checkpoints));
  }

  async hasRetry(name: string): Promise<boolean> {
    return (await this.retries()).some(({ view }) => view === name);
  }

  async stateOf(name: string): Promise<ViewState | undefined> {
    return (await this.states()).find(({ reader }) => reader === name);
  }
}
