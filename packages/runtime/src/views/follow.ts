import type { Event, ReadEventsRequest, ReadEventsResponse } from '@chessdrills/contracts/log';
import { pause } from '../background';
import type { Checkpoint } from './checkpoint';

export type ReadEvents = (
  request: Partial<Omit<ReadEventsRequest, 'log'>>,
  signal?: AbortSignal,
) => Promise<ReadEventsResponse>;

/** A pause between reads lets a few events gather, so that they are committed together. */
export const GATHER_MILLIS = 50;
/** A busy log is read less often still, as a batch has a cost whatever its size. */
const BUSY = { millisAnEvent: 10, mostMillis: 250 };

export interface Follower {
  checkpoint: Checkpoint;
  readEvents: ReadEvents;
  handle: (events: Event[]) => Promise<void>;
}

/** Hands on a log's events from the checkpoint to its end. With nothing new, it first waits up to `waitMillis`. */
export async function follow(follower: Follower, waitMillis: number, signal: AbortSignal): Promise<void> {
  for (let more = true; more && !signal.aborted;) {
    const cursor = await follower.checkpoint.read();
    // A first read does not wait, as the readers of a new view are held until it has reached the end.
    const page = await follower.readEvents({ cursor, waitMillis: cursor ? waitMillis : 0 }, signal);
    await follower.handle(page.events);
    await follower.checkpoint.advance(cursor, page.cursor, !page.more);
    ({ more } = page);
    if (!more) await pause(Math.min(BUSY.mostMillis, BUSY.millisAnEvent * page.events.length), signal);
  }
}

/** The age of the oldest event that a follower has not yet handled. */
export async function secondsBehind({ checkpoint, readEvents }: Follower, now: number): Promise<number> {
  const [oldest] = (await readEvents({ cursor: await checkpoint.read() })).events;
  return oldest?.time ? Math.max(0, now - oldest.time.getTime()) / 1000 : 0;
}
