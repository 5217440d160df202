import { openingMoveIn, type Choice } from '@chessdrills/drills';
import type { EventStore, StoredEvent } from '@chessdrills/runtime';
import type { PlayerEvent } from '../domain/events';

/** Enough to see past a question that was asked again, as when the page is reloaded. */
const LOOK_BACK = 4;

async function latestEvents(store: EventStore, playerId: string, version: number) {
  const events = await store.readStream(playerId, Math.max(0, version - LOOK_BACK), LOOK_BACK);
  return events as (StoredEvent & PlayerEvent)[];
}

/** The player's latest answer, if it was a move in an opening. */
export async function previousAnswer(
  store: EventStore,
  playerId: string,
  version: number,
): Promise<Choice['previous']> {
  for (const event of (await latestEvents(store, playerId, version)).reverse()) {
    const { type, data } = event as PlayerEvent;
    if (type !== 'QuestionClosed' || data.outcome !== 'answered') continue;
    return openingMoveIn(data, event.metadata.time);
  }
  return undefined;
}

export async function isErased(store: EventStore, playerId: string): Promise<boolean> {
  const events = await latestEvents(store, playerId, await store.versionOf(playerId));
  return events.at(-1)?.type === 'PlayerErased';
}
