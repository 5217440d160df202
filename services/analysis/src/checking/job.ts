import { seededRandom, type Checker } from '@chessdrills/drills';
import { EngineFailure, UnsearchableError } from '@chessdrills/engine';
import { insertAll, type Db, type Job, type JobKind, type ServiceContext } from '@chessdrills/runtime';
import { and, eq, ne } from 'drizzle-orm';
import { lastNumber, numberPositions, type GamePositions } from '../domain/batch';
import { checkOf, hasKindsOf, nextCheck, type Check } from '../domain/checks';
import type { PositionCounts } from '../domain/draw';
import type { EngineFor } from '../engine/shared-engine';
import { trimPositions } from '../indexing/overwrite';
import { mainLineAfter } from '../records/games';
import { findLibrary, lockLibrary } from '../records/libraries';
import { paced } from '../records/paced';
import { libraries, positions, type Library } from '../schema';

export const CHECK_JOB = 'check games';

/** About as long as a game takes. */
const CLEARING_STEPS_A_TURN = 20;
const RETRY_MILLIS = { engineDown: 10_000, otherFault: 10 * 60_000 };

/** Given the library as it is under its lock, does a step's writes and returns what the library then records. */
type Step = (tx: Db, library: Library, check: Check) => Promise<{ check: Check; counts: PositionCounts }>;

/** Has the engine check a library's games, one a turn, as far as draws have asked. The library holds the checkpoint. */
export function checkJob(
  { db, clock, logger }: Pick<ServiceContext, 'db' | 'clock' | 'logger'>,
  engineFor: EngineFor,
  checkers: readonly Checker[],
): JobKind {
  /** Does nothing if the check is no longer where the step began. */
  function commit(job: Job, checker: Checker, from: Check, step: Step): Promise<void> {
    return paced(() =>
      job.commit(async (tx) => {
        const library = await lockLibrary(tx, job.key);
        const current = library && checkOf(library, checker);
        if (current?.after !== from.after || current.clearing !== from.clearing || !library) return;
        const { check, counts } = await step(tx, library, current);
        const checks = { ...library.checks, [checker.name]: check };
        await tx.update(libraries).set({ checks, positions: counts }).where(eq(libraries.id, job.key));
        return { done: check.after, total: check.wanted };
      }),
    );
  }

  async function clear(job: Job, checker: Checker, from: Check): Promise<void> {
    for (let steps = 0, clearing = true; clearing && steps < CLEARING_STEPS_A_TURN; steps++) {
      await commit(job, checker, from, async (tx, library, check) => {
        const counts = await trimPositions(tx, library.id, checker.kinds, library.positions, {});
        clearing = hasKindsOf(checker, counts);
        return { counts, check: { ...check, clearing } };
      });
    }
  }

  async function checkGame(job: Job, library: Library, checker: Checker, after: number): Promise<GamePositions> {
    const game = await mainLineAfter(db, library.id, after);
    if (!game) return { number: lastNumber(library), found: [] };
    const { number } = game;
    try {
      return { number, found: await checker.check(game, engineFor('check', job.signal), seededRandom(number)) };
    } catch (err) {
      if (err instanceof EngineFailure || job.signal.aborted) throw err;
      // The same game would fail again, and hold up all those after it.
      const level = err instanceof UnsearchableError ? 'debug' : 'error';
      logger[level]({ err, libraryId: library.id, game: number, checker: checker.name }, 'A game was passed over');
      return { number, found: [] };
    }
  }

  async function checkNextGame(job: Job, library: Library, checker: Checker, from: Check): Promise<void> {
    const result = await checkGame(job, library, checker, from.after);
    await commit(job, checker, from, async (tx, locked, check) => {
      // A saved position may have been removed while the engine had it.
      const remains = (await mainLineAfter(tx, locked.id, from.after))?.number === result.number;
      const { positions: rows, counts } = numberPositions(locked.id, locked.positions, remains ? [result] : []);
      await insertAll(tx, positions, rows);
      return { counts, check: { ...check, after: result.number } };
    });
  }

  async function dueIn(id: string) {
    const library = await findLibrary(db, id);
    const due = library?.state === 'ready' && nextCheck(library, checkers);
    return due ? { library, ...due } : undefined;
  }

  return {
    name: CHECK_JOB,
    async unfinished() {
      const begun = await db
        .select()
        .from(libraries)
        .where(and(eq(libraries.state, 'ready'), ne(libraries.checks, {})));
      return begun.filter((library) => nextCheck(library, checkers)).map(({ id, ownerId }) => ({ key: id, ownerId }));
    },

    async run(job) {
      const due = await dueIn(job.key);
      if (!due) return;
      const { library, checker, check } = due;
      await (check.clearing ? clear(job, checker, check) : checkNextGame(job, library, checker, check));
      if (await dueIn(job.key)) await job.requeue();
    },

    fail(job, err) {
      // The engine logs its own failures.
      if (err instanceof EngineFailure) return job.postpone(clock() + RETRY_MILLIS.engineDown);
      logger.error({ err, libraryId: job.key }, 'A library could not be checked');
      return job.postpone(clock() + RETRY_MILLIS.otherFault);
    },
  };
}
