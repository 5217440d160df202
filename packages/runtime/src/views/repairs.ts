import { isNotNull } from 'drizzle-orm';
import type { Background } from '../background';
import type { Db } from '../database/database';
import type { RunningView } from './running-view';
import type { ViewTables } from './tables';

const CHECK_MILLIS = 1_000;

/** Does the retries and rebuilds that operators ask for. One query covers all of a service's views, as most find nothing. */
export function startRepairs(
  service: string,
  views: RunningView[],
  { db, background }: { db: Db; background: Background },
  { parked, checkpoints }: ViewTables,
): void {
  background.repeat(`retry ${service}'s parked streams`, CHECK_MILLIS, async () => {
    const requested = await db
      .selectDistinct({ view: parked.view })
      .from(parked)
      .where(isNotNull(parked.retryRequestedAt));
    for (const { projector } of views) {
      if (requested.some(({ view }) => view === projector.view.name)) await projector.retryParked();
    }
  });
  background.repeat(`rebuild ${service}'s views`, CHECK_MILLIS, async (signal) => {
    const readers = await db.select({ reader: checkpoints.reader }).from(checkpoints);
    for (const { rebuild } of views) {
      if (readers.some(({ reader }) => reader === rebuild?.reader)) await rebuild?.run(signal);
    }
  });
}
