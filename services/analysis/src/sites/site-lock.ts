import { leaseEnd, type Clock, type Db } from '@chessdrills/runtime';
import { and, eq, lte, notExists, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { jobs } from '../schema';
import { fetchJobName } from './fetch/queue';
import { SiteProblem, type GameSite } from './problems';
import { siteLocks } from './schema';

/** The most urgent first: a game or study that someone is waiting for, a new name's first games, and other fetches. */
export type Urgency = 'oneOff' | 'newcomer' | 'routine';

const POLL_MILLIS = 100;
const RENEW_MILLIS = 1_000;
/** A newcomer's claim outlasts their request, so that one who is a moment behind them goes before any routine fetch. */
const CLAIMS = { oneOff: { oneOffUntil: leaseEnd(0.4) }, newcomer: { newcomerUntil: leaseEnd(0.75) }, routine: {} };
const GIVES_WAY_TO = {
  oneOff: [],
  newcomer: [siteLocks.oneOffUntil],
  routine: [siteLocks.oneOffUntil, siteLocks.newcomerUntil],
};

const isPast = (column: PgColumn) => sql`coalesce(${column} < clock_timestamp(), true)`;

/** Lets one request at a time go to a site, from the whole deployment. */
export class SiteLock {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly site: GameSite,
  ) {}

  /** Waits for the site to be free. While it is paused, this throws instead. */
  async hold<T>(urgency: Urgency, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const lease = randomUUID();
    while (!(await this.take(urgency, lease))) {
      await this.claim(urgency);
      await setTimeout(POLL_MILLIS, undefined, { signal });
    }
    const held = and(eq(siteLocks.site, this.site), eq(siteLocks.lease, lease));
    const renew = async () => this.db.update(siteLocks).set({ leaseEndsAt: leaseEnd() }).where(held);
    const renewing = setInterval(() => void renew().catch(() => undefined), RENEW_MILLIS);
    try {
      return await work();
    } finally {
      clearInterval(renewing);
      const claim = urgency === 'newcomer' && CLAIMS.newcomer;
      await this.db
        .update(siteLocks)
        .set({ lease: null, leaseEndsAt: null, ...claim })
        .where(held);
    }
  }

  async pause(pausedUntil: number): Promise<void> {
    await this.db.update(siteLocks).set({ pausedUntil }).where(eq(siteLocks.site, this.site));
  }

  private async take(urgency: Urgency, lease: string): Promise<boolean> {
    const set = { lease, leaseEndsAt: leaseEnd() };
    const isFree = [siteLocks.leaseEndsAt, ...GIVES_WAY_TO[urgency]].map(isPast);
    const isNewcomer = eq(jobs.kind, fetchJobName(this.site, 'newcomer'));
    if (urgency === 'routine') isFree.push(notExists(this.db.select({ key: jobs.key }).from(jobs).where(isNewcomer)));
    const taken = await this.db
      .insert(siteLocks)
      .values({ site: this.site, ...set })
      .onConflictDoUpdate({
        target: siteLocks.site,
        set,
        setWhere: and(lte(siteLocks.pausedUntil, this.clock()), ...isFree),
      })
      .returning({ site: siteLocks.site });
    return taken.length > 0;
  }

  private async claim(urgency: Urgency): Promise<void> {
    const row = eq(siteLocks.site, this.site);
    const [{ pausedUntil = 0 } = {}] = await (urgency === 'routine'
      ? this.db.select().from(siteLocks).where(row)
      : this.db.update(siteLocks).set(CLAIMS[urgency]).where(row).returning());
    if (pausedUntil > this.clock()) throw new SiteProblem('SITE_RATE_LIMITED', pausedUntil);
  }
}
