// Transactions do not commit in the order of their ids, so a reader's place in the changes is a snapshot.
import { present } from '@chessdrills/contracts/present';
import { query, type Db } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { listChanges } from '../schema';

/** A reader that is further behind than this reads its whole list again. */
const KEPT = 10_000;

const { xid, prefix } = listChanges;
/** Rows from here on are another server's, brought by a dump. */
const FUTURE = sql`pg_snapshot_xmax(pg_current_snapshot())`;

export async function currentSnapshot(db: Db): Promise<string> {
  return present((await query<{ now: string }>(db, sql`select pg_current_snapshot()::text as now`))[0]).now;
}

/** The prefixes that have changed since a snapshot, and the next snapshot. Undefined if any player may have. */
export async function changesSince(db: Db, snapshot: string) {
  const since = sql`${snapshot}::text::pg_snapshot`;
  const [row] = await query<{ snapshot: string; prefixes: string[] | null; isLost: boolean }>(
    db,
    sql`select pg_current_snapshot()::text as snapshot, json_agg(distinct ${prefix}) as prefixes,
          bool_or(${prefix} is null) or ${FUTURE} < pg_snapshot_xmax(${since}) as "isLost"
        from ${listChanges}
        where ${xid} >= pg_snapshot_xmin(${since}) and ${xid} < ${FUTURE}
          and (${prefix} is null or not pg_visible_in_snapshot(${xid}, ${since}))`,
  );
  return row && !row.isLost ? { snapshot: row.snapshot, prefixes: row.prefixes ?? [] } : undefined;
}

/** One row for every player takes the place of those deleted, and tells a reader that has yet to see them. */
export async function forgetOldChanges(db: Db, kept = KEPT): Promise<void> {
  await db.execute(
    sql`with last as (
          select ${xid} from ${listChanges} where ${xid} < pg_snapshot_xmin(pg_current_snapshot()) and ${prefix} is not null
          order by 1 desc offset ${kept} limit 1
        ), forgotten as (
          delete from ${listChanges} where ${xid} <= (select xid from last) or ${xid} >= ${FUTURE}
        )
        insert into ${listChanges} (xid) select xid from last`,
  );
}
