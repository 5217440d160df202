import type { Db, Job, JobKind } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { gameSources, type SourceRow } from '../../my-games/schema';
import { paced } from '../../records/paced';
import { chesscomTurn } from '../chesscom/turn';
import { lichessTurn } from '../lichess/turn';
import { SiteProblem } from '../problems';
import type { SiteClient } from '../site-client';
import { NEW_CURSOR, type Arrival } from './cursor';
import { afterProblem, afterTurn } from './outcome';
import { fetchJobName, lockSource, queueTurn, urgencyOf, type FetchUrgency } from './queue';
import { storeArrivals, unmet } from './store';

const TURNS = { lichess: lichessTurn, chesscom: chesscomTurn };

/** Gives a source one turn at its site, and sends it to the back of the queue. The source holds the checkpoint. */
export function fetchJob(client: SiteClient, urgency: FetchUrgency): JobKind {
  const { context, site } = client;
  const { db, clock, logger } = context;
  const isFetching = and(eq(gameSources.site, site), eq(gameSources.state, 'fetching'));

  /** Undefined if the source has been removed. */
  async function commit<T>(job: Job, step: (tx: Db, source: SourceRow) => Promise<T>): Promise<T | undefined> {
    let result: T | undefined;
    await job.commit(async (tx) => {
      const source = await lockSource(tx, job.key);
      if (source) result = await step(tx, source);
    });
    return result;
  }

  /** Returns whether this job has the next turn too. */
  const endTurn = (job: Job, changeOf: (source: SourceRow) => Partial<SourceRow>) =>
    commit(job, async (tx, source) => {
      const change = changeOf(source);
      const next = { ...source, ...change };
      await tx.update(gameSources).set(change).where(eq(gameSources.id, source.id));
      if (next.state === 'fetching' && urgencyOf(next) !== urgency) await queueTurn(tx, context, next);
      return next.state === 'fetching' && urgencyOf(next) === urgency;
    });

  async function takeTurn(job: Job, source: SourceRow) {
    let cursor = source.cursor ?? NEW_CURSOR;
    async function store(arrivals: Arrival[]) {
      const fresh = await unmet(db, source.id, arrivals);
      if (fresh.length === 0) return cursor;
      const stored = await paced(() => commit(job, (tx, locked) => storeArrivals(tx, context, locked, fresh)));
      if (!stored) throw new Error('The source was removed');
      return (cursor = stored);
    }
    return TURNS[site]({ client, asker: { urgency, signal: job.signal }, name: source.username, cursor, store });
  }

  return {
    name: fetchJobName(site, urgency),
    async unfinished() {
      const sources = await db.select().from(gameSources).where(isFetching).orderBy(gameSources.createdAt);
      return sources.filter((source) => urgencyOf(source) === urgency).map(({ id }) => ({ key: id }));
    },

    async run(job) {
      const [source] = await db
        .select()
        .from(gameSources)
        .where(and(eq(gameSources.id, job.key), isFetching));
      if (!source || urgencyOf(source) !== urgency) return;
      const { place, isComplete } = await takeTurn(job, source);
      if (await endTurn(job, (locked) => afterTurn(locked, place, isComplete, clock()))) await job.requeue();
    },

    async fail(job, err) {
      await endTurn(job, (source) => {
        if (err instanceof SiteProblem) return afterProblem(source, err, clock());
        logger.error({ err, sourceId: source.id }, 'A fetch of games failed');
        return afterProblem(source, new SiteProblem('FETCH_FAILED'), clock());
      });
    },
  };
}
