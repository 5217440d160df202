import { isNotNull } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { changesOf } from '../database/changes';
import type { Db } from '../database/database';
import type { ViewState, ViewTables } from './tables';

const KEPT_MILLIS = 900;

/** Shares a read for a moment, or until its table changes. */
function cached<Row>(db: Db, table: PgTable, read: () => Promise<Row[]>): () => Promise<Row[]> {
  let kept: { rows: Promise<Row[]>; until: number; hasChanged: () => boolean } | undefined;
  return async () => {
    const hasChanged = await changesOf(db).watch([table]);
    const now = performance.now();
    if (!kept || now > kept.until || kept.hasChanged()) kept = { rows: read(), until: now + KEPT_MILLIS, hasChanged };
    return kept.rows;
  };
}

/** What operators and other replicas have asked of a service's views. The views share its queries. */
export class ViewPoll {
  private readonly retries: () => Promise<{ view: string }[]>;
  private readonly states: () => Promise<ViewState[]>;

  constructor(db: Db, { parked, checkpoints }: ViewTables) {
    this.retries = cached(db, parked, async () =>
      db.selectDistinct({ view: parked.view }).from(parked).where(isNotNull(parked.retryRequestedAt)),
    );
    this.states = cached(db, checkpoints, async () => db.select().from(checkpoints));
  }

  async hasRetry(name: string): Promise<boolean> {
    return (await this.retries()).some(({ view }) => view === name);
  }

  async stateOf(name: string): Promise<ViewState | undefined> {
    return (await this.states()).find(({ reader }) => reader === name);
  }
}
