import type { Event, ReadEventsRequest, ReadEventsResponse } from '@chessdrills/contracts/log';
import { pause } from '../background';
import type { Checkpoint } from './checkpoint';

export type ReadEvents = (
  request: Partial<Omit<ReadEventsRequest, 'log'>>,
  signal?: AbortSignal,
) => Promise<ReadEventsResponse>;

/** A pause between reads lets a few events gather, so that they are committed together. */
export const GATHER_MILLIS = 50;
/**
 * A batch has a cost whatever its size, so a follower rests in proportion to its work. Without the rest, one quick
 * player keeps the embedded database busy with views, and each of their requests waits its turn behind them.
 */
const REST = { millisAnEvent: 10, timesTheWork: 10, mostMillis: 400 };

export interface Follower {
  checkpoint: Checkpoint;
  readEvents: ReadEvents;
  handle: (events: Event[]) => Promise<void>;
  /** Whether someone is waiting for it to catch up, in which case it does not rest. */
  isAwaited?: () => boolean;
}

/** Hands on a log's events from the checkpoint to its end. With nothing new, it first waits up to `waitMillis`. */
export async function follow(follower: Follower, waitMillis: number, signal: AbortSignal): Promise<void> {
  for (let more = true; more && !signal.aborted;) {
    const cursor = await follower.checkpoint.read();
    const page = await follower.readEvents({ cursor, waitMillis }, signal);
    const start = performance.now();
    await follower.handle(page.events);
    await follower.checkpoint.advance(cursor, page.cursor);
    ({ more } = page);
    if (!more && page.events.length > 0) await rest(follower, page.events.length, performance.now() - start, signal);
  }
}

async function rest({ isAwaited }: Follower, events: number, workMillis: number, signal: AbortSignal): Promise<void> {
  const millis = Math.min(REST.mostMillis, Math.max(REST.millisAnEvent * events, REST.timesTheWork * workMillis));
  for (let left = millis; left > 0 && !isAwaited?.(); left -= GATHER_MILLIS)
    await pause(Math.min(left, GATHER_MILLIS), signal);
}

/** The age of the oldest event that a follower has not yet handled. */
export async function secondsBehind({ checkpoint, readEvents }: Follower, now: number): Promise<number> {
  const [oldest] = (await readEvents({ cursor: await checkpoint.read() })).events;
  return oldest?.time ? Math.max(0, now - oldest.time.getTime()) / 1000 : 0;
}
