import type { WeekServiceImplementation } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import {
  asPlayer,
  eventsAfter,
  type Called,
  type EventStore,
  type ServiceContext,
  type StoredEvent,
} from '@chessdrills/runtime';
import type { PlayerEvent } from '../domain/events';
import { weekBefore, withEvent } from '../domain/week';
import { currentProgress } from './view';

/** The last version from before a moment, by bisection, so that a week costs the same after years of play. */
async function versionBefore(store: EventStore, stream: string, time: number): Promise<number> {
  let [low, high] = [0, await store.versionOf(stream)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const [event] = await store.readStream(stream, middle - 1, 1);
    if (present(event).metadata.time < time) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function weekRpc(context: ServiceContext): WeekServiceImplementation<Called> {
  return {
    async getWeek(_request, call) {
      const [{ id }, store] = [asPlayer(call), context.store()];
      let week = weekBefore(context.clock());
      for await (const stored of eventsAfter(store, id, await versionBefore(store, id, week.start))) {
        week = withEvent(week, stored as StoredEvent & PlayerEvent, stored.metadata.time);
      }
      const last = (await currentProgress(context, id)).attendance.times.at(-1);
      const { start, end, days, answers, right, ratings } = week;
      return {
        startTime: new Date(start),
        endTime: new Date(end),
        daysPlayed: days.length,
        answers,
        right,
        lastAnswerTime: last === undefined ? undefined : new Date(last),
        ratings: Object.entries(ratings).map(([drill, { before, after }]) => ({
          drill,
          rating: after,
          change: after - before,
        })),
      };
    },
  };
}
