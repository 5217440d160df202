import type { Order } from '@chessdrills/drills/setting';
import type { ServiceContext } from '@chessdrills/runtime';
import { cardsOf } from './cards';
import { previousAnswer } from './latest-events';
import { studiesOrStarter } from './repertoires';

/** What a player's next opening question is chosen from. `version` is their stream's. */
export async function studying(
  context: ServiceContext,
  playerId: string,
  version: number,
): ReturnType<Order['studying']> {
  return {
    studies: await studiesOrStarter(context.db, playerId),
    cards: await cardsOf(context, playerId),
    previous: await previousAnswer(context.store(), playerId, version),
    now: context.clock(),
  };
}
