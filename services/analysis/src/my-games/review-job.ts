import { digestOf, findCards, reviewGame } from '@chessdrills/drills';
import { EngineFailure, UnsearchableError } from '@chessdrills/engine';
import { TooManyAttempts, type Job, type JobKind, type ServiceContext } from '@chessdrills/runtime';
import { INITIAL_FEN } from 'chessops/fen';
import { eq } from 'drizzle-orm';
import type { EngineFor } from '../engine/shared-engine';
import type { CountReview } from './review-metrics';
import { gamesInQueue, playersToServe, REVIEW_JOB } from './review-queue';
import { hold, nextGame, storeCards, storeFailure, storeReview } from './review-steps';
import { reviewAllowances, type OwnGameRow } from './schema';

const RETRY_MILLIS = { engineDown: 10_000, otherFault: 60_000 };
/** For a game that brings down an engine which otherwise works. */
const MOST_TRIES = 3;

/** Reviews a player's games, one a turn, newest first. The games hold the checkpoint. */
export function reviewJob(
  context: Pick<ServiceContext, 'db' | 'clock' | 'logger' | 'jobs'>,
  engineFor: EngineFor,
  count: CountReview,
): JobKind {
  const { db, clock, logger } = context;

  /** Returns undefined if the game has failed. Throws if the fault is not the game's. */
  async function withEngine<T>(job: Job, game: OwnGameRow, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      job.signal.throwIfAborted();
      const mayPass = error instanceof EngineFailure;
      if (mayPass) await engineFor('review', job.signal).search({ fen: INITIAL_FEN, nodes: 1 });
      // A message may quote the game, so only the kind of error and its place are logged.
      const { name, stack = '' } = error instanceof Error ? error : new Error();
      const facts = { gameId: game.id, error: name, at: stack.match(/(?<=^ +at ).*/gm) };
      logger[mayPass || error instanceof UnsearchableError ? 'debug' : 'error'](facts, 'A review failed');
      count('failed');
      await job.commit((tx) => storeFailure(tx, game, !mayPass || game.failures + 1 >= MOST_TRIES));
      return undefined;
    }
  }

  async function review(job: Job, row: OwnGameRow): Promise<OwnGameRow | undefined> {
    const found = await withEngine(job, row, async () => {
      const review = await reviewGame(engineFor('review', job.signal), row.game, { signal: job.signal });
      return { review, digest: digestOf(row.game, review, row.side) };
    });
    if (!found) return undefined;
    let stored: OwnGameRow | undefined;
    await job.commit(async (tx) => void (stored = await storeReview(tx, row, found, clock())));
    count('reviewed');
    return stored;
  }

  async function makeCards(job: Job, row: OwnGameRow): Promise<void> {
    const { game, review, side } = row;
    if (!review) return;
    const engine = engineFor('review', job.signal);
    const cards = await withEngine(job, row, () => findCards(engine, { game, review, side }, job.signal));
    if (cards) await job.commit((tx) => storeCards(tx, row, cards));
  }

  return {
    name: REVIEW_JOB,
    unfinished: () => playersToServe(db),
    backlog: () => gamesInQueue(db),

    async run(job) {
      const next = await nextGame(context, job.key);
      if (!next) return;
      // The review is committed first, so that its findings need not wait for its cards.
      const game = next.review ? next : await review(job, next);
      if (game?.state === 'makingCards') await makeCards(job, game);
      // The engine works, which is news for everyone who was told that it is down.
      if (game) await db.update(reviewAllowances).set({ heldBy: null }).where(eq(reviewAllowances.heldBy, 'engine'));
      if (await nextGame(context, job.key)) await job.requeue();
    },

    async fail(job, err) {
      if (err instanceof TooManyAttempts) {
        const game = await nextGame(context, job.key);
        if (game) await job.commit((tx) => storeFailure(tx, game, true));
        return job.requeue();
      }
      // The engine logs its own failures.
      if (err instanceof EngineFailure) await hold(db, job.key, 'engine');
      else logger.error({ err, playerId: job.key }, "A player's games could not be reviewed");
      return job.postpone(clock() + RETRY_MILLIS[err instanceof EngineFailure ? 'engineDown' : 'otherFault']);
    },
  };
}
