import { countQuestionOn } from '../drills/count/setter';
import { DrillError } from '../drill-error';
import type { DrillName } from '../registry';
import { IDEA_NOUNS } from '../progress/advice';
import { ideaToTrain, withoutRetired } from '../progress/progress';
import { nextRetry } from '../progress/retries';
import { weakSpotPool } from '../progress/weakness';
import type { DrawnQuestion, Order } from './setter';

export async function retryMiss(drill: DrillName, order: Order): Promise<DrawnQuestion> {
  const { retries } = withoutRetired(await order.progress(), order.retired);
  const question = nextRetry(drill === 'hanging' ? retries.hanging : retries.count, order.random);
  if (question) return question;
  const message = 'You have nothing to retry. Any question that you miss, or answer slowly, will wait for you here.';
  throw new DrillError('unable', 'NOTHING_TO_RETRY', message);
}

export async function trainWeakSpot(order: Order): Promise<DrawnQuestion> {
  const idea = ideaToTrain(await order.progress(), order.sitting);
  if (!idea) {
    const message = 'No idea stands out as your weak spot. Play on, perhaps at a higher level, and one may show.';
    throw new DrillError('unable', 'NO_WEAK_SPOT', message);
  }
  const position = await order.take(weakSpotPool(idea), IDEA_NOUNS[idea]);
  return { drill: 'count', idea, ...countQuestionOn(position, order.random) };
}
