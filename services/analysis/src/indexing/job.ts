import { findersToRun, findPositionsInPgn, seededRandom, type Finder } from '@chessdrills/drills';
import {
  DAY_MILLIS,
  TooManyAttempts,
  type Db,
  type Job,
  type JobKind,
  type NewJob,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, eq, sql } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import { lastNumber, numberPositions, type GamePositions } from '../domain/batch';
import type { PositionCounts } from '../domain/draw';
import { pgnOf } from '../domain/stored-game';
import { gamesAfter } from '../records/games';
import { findLibrary, lockLibrary } from '../records/libraries';
import { paced } from '../records/paced';
import { libraries, type Library } from '../schema';
import { overwritePositions, trimPositions } from './overwrite';

const GAMES_A_STEP = 40;
const RETRY_MILLIS = 60 * 60_000;

interface Checkpoint {
  /** The number of the last game that is done. */
  after: number;
  /** How many positions of each kind those games gave. */
  written: PositionCounts;
  /** The library's count of removals. One more moves old positions in among the new, so the job starts again. */
  removed: number;
}

const kindName = ({ name }: Finder) => `index for ${name}`;

/** The jobs that would bring a library up to date. */
export function indexJobsFor({ id, finders }: Library): NewJob[] {
  return findersToRun(finders).map((finder) => ({ kind: kindName(finder), version: finder.version, key: id }));
}

/** Replaces one finder's positions in a library, from its stored games, while questions are drawn from it. */
export function indexJob(
  { db, clock, logger }: Pick<ServiceContext, 'db' | 'clock' | 'logger'>,
  finder: Finder,
): JobKind<Checkpoint> {
  const isOutdated = (library?: Library): library is Library =>
    library?.state === 'ready' && findersToRun(library.finders, [finder]).length > 0;

  async function step(job: Job<Checkpoint>, library: Library): Promise<void> {
    const { removed } = library;
    const from = job.checkpoint?.removed === removed ? job.checkpoint : { after: 0, written: {}, removed };
    const { rows, last } = await gamesAfter(db, library, from.after, GAMES_A_STEP);
    const found: GamePositions[] = [];
    for (const row of rows) {
      const { number } = row;
      found.push({ number, found: await findPositionsInPgn(pgnOf(row), seededRandom(number), [finder]) });
      // This is the thread that serves players.
      await setImmediate();
    }
    const { positions, counts: written } = numberPositions(library.id, from.written, found);

    await job.commit(async (tx) => {
      const locked = await lockLibrary(tx, library.id);
      if (!isOutdated(locked) || locked.removed !== removed) return;
      const counts = await overwritePositions(tx, locked, positions);
      // A position may have been saved since the games were read.
      const total = lastNumber(locked);
      const change = last < total ? { positions: counts } : await finishing(tx, locked, counts, written);
      await tx.update(libraries).set(change).where(eq(libraries.id, library.id));
      return { done: last, total, checkpoint: { after: last, written, removed } };
    });
  }

  /** The version is recorded with the step that leaves no old position. */
  async function finishing(tx: Db, library: Library, counts: PositionCounts, written: PositionCounts) {
    const positions = await trimPositions(tx, library.id, finder.kinds, counts, written);
    const isDone = finder.kinds.every((kind) => (positions[kind] ?? 0) === (written[kind] ?? 0));
    return isDone ? { positions, finders: { ...library.finders, [finder.name]: finder.version } } : { positions };
  }

  const recordedVersion = sql`coalesce((${libraries.finders} ->> ${finder.name}::text)::integer, 0)`;
  return {
    name: kindName(finder),
    version: finder.version,
    unfinished: () =>
      db
        .select({ key: libraries.id })
        .from(libraries)
        .where(and(eq(libraries.state, 'ready'), sql`${recordedVersion} < ${finder.version}`))
        .orderBy(sql`${libraries.ownerId} is not null`, libraries.games),

    async run(job) {
      for (;;) {
        const library = await findLibrary(db, job.key);
        if (!isOutdated(library)) return;
        await paced(() => step(job, library));
      }
    },

    fail(job, err) {
      logger.error({ err, libraryId: job.key, finder: finder.name }, 'A library could not be indexed');
      // One that may have brought the process down waits longer.
      return job.postpone(clock() + (err instanceof TooManyAttempts ? DAY_MILLIS : RETRY_MILLIS));
    },
  };
}
