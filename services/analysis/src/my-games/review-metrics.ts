import type { ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { Counter } from 'prom-client';
import { jobs } from '../schema';
import { gamesInQueue, REVIEW_JOB } from './review-queue';
import { reviewAllowances } from './schema';

export type CountReview = (outcome: 'reviewed' | 'failed') => void;

/** Has each scrape measure the queue. Returns what counts a review. */
export function reviewMetrics({ db, metrics }: Pick<ServiceContext, 'db' | 'metrics'>): CountReview {
  const games = metrics.probes('chessdrills_review_queue_games', 'Games of the players who are in the queue', []);
  games.add({}, () => gamesInQueue(db));
  const players = metrics.probes('chessdrills_review_queue_players', 'Players whose games wait', ['waiting_for']);
  players.add({ waiting_for: 'engine' }, async () => db.$count(jobs, eq(jobs.kind, REVIEW_JOB)));
  players.add({ waiting_for: 'allowance' }, async () =>
    db.$count(reviewAllowances, eq(reviewAllowances.heldBy, 'allowance')),
  );
  const reviews = new Counter({
    name: 'chessdrills_game_reviews_total',
    help: "Players' games that were reviewed, and tries that failed",
    labelNames: ['outcome'],
    registers: [metrics.registry],
  });
  return (outcome) => reviews.inc({ outcome });
}
