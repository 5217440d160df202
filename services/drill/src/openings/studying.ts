import type { PlayerData, Supply } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { cardsOf } from './card-cache';
import { catalogue } from './catalogue';
import { previousAnswer } from './latest-events';
import { studiesOrStarter } from './repertoires';

export function playerData(db: Db, playerId: string): PlayerData {
  return { catalogue, studies: () => studiesOrStarter(db, playerId) };
}

/** What a player's next opening question is chosen from. `version` is their stream's. */
export async function studying(
  context: DrillContext,
  playerId: string,
  version: number,
): ReturnType<Supply['studying']> {
  const studies = await studiesOrStarter(context.db, playerId);
  return {
    studies,
    cards: await cardsOf(context, playerId, studies),
    previous: await previousAnswer(context.store(), playerId, version),
    now: context.clock(),
  };
}
