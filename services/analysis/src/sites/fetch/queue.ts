import { DAY_MILLIS, earliest, type Db, type Due, type ServiceContext } from '@chessdrills/runtime';
import { and, count, eq, gt, lt, lte, sql } from 'drizzle-orm';
import { gameSources, type SourceRow } from '../../my-games/schema';
import { lockPlayer } from '../../records/libraries';
import { SITE_NAMES, type GameSite } from '../problems';

export type FetchUrgency = 'newcomer' | 'routine';
type Context = Pick<ServiceContext, 'db' | 'clock' | 'jobs'>;

const ACTIVE_DAYS = 14;
const HOUR_MILLIS = 3_600_000;
/** Daily fetches join a site's queue only while it is shorter than this, so that no player waits behind them all. */
const SHORT_QUEUE = 4;
const SOURCES_A_STEP = 50;

export const fetchJobName = (site: GameSite, urgency: FetchUrgency) =>
  `${urgency === 'newcomer' ? 'first games' : 'games'} from ${SITE_NAMES[site]}`;

/** A name is a newcomer until its first fetch has had one whole turn. */
export const urgencyOf = ({ fetchedAt, cursor }: SourceRow): FetchUrgency =>
  fetchedAt || cursor?.place ? 'routine' : 'newcomer';

/** The player's lock comes first, as it does wherever their games change. */
export async function lockSource(tx: Db, id: string): Promise<SourceRow | undefined> {
  const [owner] = await tx.select({ id: gameSources.playerId }).from(gameSources).where(eq(gameSources.id, id));
  if (!owner) return undefined;
  await lockPlayer(tx, owner.id);
  const [source] = await tx.select().from(gameSources).where(eq(gameSources.id, id)).for('update');
  return source;
}

export async function queueTurn(tx: Db, { jobs }: Context, source: SourceRow): Promise<void> {
  if (source.site === 'file') return;
  await jobs().add(tx, { kind: fetchJobName(source.site, urgencyOf(source)), key: source.id });
}

/** For an idle source, under its lock. */
export async function startFetch(tx: Db, context: Context, source: SourceRow, change: Partial<SourceRow> = {}) {
  const started = { ...change, state: 'fetching' as const, nextFetchAt: null };
  await tx.update(gameSources).set(started).where(eq(gameSources.id, source.id));
  // The job of the last fetch may not have left the queue yet, and would take the new one with it.
  await context.jobs().cancel(tx, source.id);
  await queueTurn(tx, context, { ...source, ...started });
  return { ...source, ...started };
}

/** Keeps a player's names on the daily fetch. It writes at most once an hour, and a full disk must not fail a read. */
export async function noteActivity({ db, clock }: Pick<Context, 'db' | 'clock'>, playerId: string): Promise<void> {
  const now = clock();
  await db
    .update(gameSources)
    .set({ activeAt: new Date(now) })
    .where(and(eq(gameSources.playerId, playerId), lt(gameSources.activeAt, new Date(now - HOUR_MILLIS))))
    .catch(() => undefined);
}

/** Starts the retries and daily fetches that are due, of players who have been here lately. Returns when more are. */
export async function startDueFetches(context: Context, site: GameSite): Promise<Due> {
  const { db, clock } = context;
  const isWaiting = and(
    eq(gameSources.site, site),
    eq(gameSources.state, 'idle'),
    gt(gameSources.activeAt, new Date(clock() - ACTIVE_DAYS * DAY_MILLIS)),
  );
  const isDue = and(isWaiting, lte(gameSources.nextFetchAt, new Date(clock())));
  const due = await db
    .select({ id: gameSources.id, fetchedAt: gameSources.fetchedAt })
    .from(gameSources)
    .where(isDue)
    .orderBy(sql`${gameSources.fetchedAt} is not null`, gameSources.nextFetchAt)
    .limit(SOURCES_A_STEP);
  if (due.length === 0) return earliest(db, gameSources.nextFetchAt, isWaiting);

  const isFetching = and(eq(gameSources.site, site), eq(gameSources.state, 'fetching'));
  const [{ queued = 0 } = {}] = await db.select({ queued: count() }).from(gameSources).where(isFetching);
  for (const { id } of due.filter(({ fetchedAt }, place) => !fetchedAt || queued + place < SHORT_QUEUE)) {
    await db.transaction(async (tx) => {
      const [source] = await tx
        .select()
        .from(gameSources)
        .where(and(eq(gameSources.id, id), isDue))
        .for('update');
      if (source) await startFetch(tx, context, source);
    });
  }
  return 0;
}
