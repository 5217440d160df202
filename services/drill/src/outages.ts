import { OUTAGE_MILLIS } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, gt, lt, sql } from 'drizzle-orm';
import { heartbeat, outages } from './schema';

interface Heartbeat {
  lastPing: number;
  lastOutageEnd: number;
}

/** Knows when players could not reach the drill, from the gaps between the gateways' pings. */
export class Outages {
  private known?: Heartbeat;
  private readonly moveOn;

  constructor(private readonly db: Db) {
    const now = sql`${sql.placeholder('now')}::bigint`;
    this.moveOn = db
      .update(heartbeat)
      .set({ lastPing: sql`greatest(${heartbeat.lastPing}, ${now})` })
      .where(sql`${now} - ${heartbeat.lastPing} <= ${OUTAGE_MILLIS}`)
      .returning()
      .prepare('');
  }

  async ping(now: number): Promise<void> {
    // With no outage to record, as is usual, it takes one statement.
    const [moved] = await this.moveOn.execute({ now });
    this.known =
      moved ??
      (await this.db.transaction(async (tx) => {
        const [last] = await tx.select().from(heartbeat).for('update');
        const next = { lastPing: Math.max(now, last?.lastPing ?? 0), lastOutageEnd: last?.lastOutageEnd ?? 0 };
        if (last && now - last.lastPing > OUTAGE_MILLIS) {
          await tx.insert(outages).values({ start: last.lastPing, end: now });
          next.lastOutageEnd = now;
        }
        await tx.insert(heartbeat).values(next).onConflictDoUpdate({ target: heartbeat.only, set: next });
        return next;
      }));
  }

  /** Every outage that began before this time is on record. */
  async lastPing(): Promise<number | undefined> {
    return (await this.refresh())?.lastPing;
  }

  /** Whether an outage, past or still going on, overlaps the time from `start` to `end`. */
  async overlap(start: number, end: number, now: number): Promise<boolean> {
    // While the last known ping is recent, no outage can have begun since, and an answer costs no query.
    const isRecent = ({ lastPing }: Heartbeat) => now - lastPing <= OUTAGE_MILLIS;
    const known = this.known && isRecent(this.known) ? this.known : await this.refresh();
    if (!known) return false;
    if (!isRecent(known) && known.lastPing < end) return true;
    if (known.lastOutageEnd <= start) return false;
    return (await this.db.$count(outages, and(gt(outages.end, start), lt(outages.start, end)))) > 0;
  }

  private async refresh(): Promise<Heartbeat | undefined> {
    [this.known] = await this.db.select().from(heartbeat);
    return this.known;
  }
}
