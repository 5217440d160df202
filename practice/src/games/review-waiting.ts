import { findCards, reviewGame } from '@chessdrills/drills';
import { EngineFailure, type Engine } from '@chessdrills/engine';
import type { StoredGame } from '@chessdrills/ui/practice-data/own-games';
import { INITIAL_FEN } from 'chessops/fen';
import { withReview, type WholeGame } from './records';

export interface ReviewQueue {
  newestWaiting(): Promise<StoredGame | undefined>;
  /** Stores nothing if the game has been removed or reviewed meanwhile. */
  finish(game: WholeGame): Promise<void>;
}

async function review(engine: Engine, stored: StoredGame, signal: AbortSignal): Promise<WholeGame> {
  let reached: WholeGame = { stored: { ...stored, state: 'failed' }, cards: [] };
  try {
    const review = await reviewGame(engine, stored.game, { signal });
    reached = withReview(stored, review, []);
    return withReview(stored, review, await findCards(engine, { ...stored, review }, signal));
  } catch (error) {
    signal.throwIfAborted();
    // This throws if the engine is down. If not, the game is the cause, and must not hold up the others.
    if (error instanceof EngineFailure) await engine.search({ fen: INITIAL_FEN, nodes: 1 });
    console.warn(error);
    return reached;
  }
}

/** Reviews games until none waits. Each is stored with its cards before the next is chosen. */
export async function reviewWaiting(queue: ReviewQueue, engine: Engine, signal: AbortSignal): Promise<void> {
  for (let game = await queue.newestWaiting(); game; game = await queue.newestWaiting()) {
    await queue.finish(await review(engine, game, signal));
  }
}
