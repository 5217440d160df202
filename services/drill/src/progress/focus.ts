import { IDEA_NOUNS, ideaToTrain, nextRetry, weakSpotPool, type DrillName, type Progress } from '@chessdrills/drills';
import { Refusal } from '@chessdrills/runtime';
import type { DrawnQuestion } from '../domain/events';
import { countQuestionOn } from '../drills/count';
import type { Order } from '../drills/module';
import { currentProgress } from './view';

function retry(drill: DrillName, { retries }: Progress): DrawnQuestion {
  const question = nextRetry(drill === 'hanging' ? retries.hanging : retries.count, Math.random);
  if (question) return question;
  const message = 'You have nothing to retry. Any question that you miss, or answer slowly, will wait for you here.';
  throw new Refusal('FAILED_PRECONDITION', 'NOTHING_TO_RETRY', message);
}

async function train(progress: Progress, order: Order): Promise<DrawnQuestion> {
  const idea = ideaToTrain(progress, order.player.sitting?.focus === 'weakSpot');
  if (!idea) {
    const message = 'No idea stands out as your weak spot. Play on, perhaps at a higher level, and one may show.';
    throw new Refusal('FAILED_PRECONDITION', 'NO_WEAK_SPOT', message);
  }
  return { drill: 'count', ...countQuestionOn(await order.take(weakSpotPool(idea), IDEA_NOUNS[idea])) };
}

/** A question for a sitting whose focus is the player's misses or their weak spot. */
export async function drawFocused(drill: DrillName, order: Order): Promise<DrawnQuestion> {
  const progress = await currentProgress(order.context, order.playerId);
  return order.kind.focus === 'misses' ? retry(drill, progress) : train(progress, order);
}
