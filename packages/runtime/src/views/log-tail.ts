import type { ReadEventsResponse } from '@chessdrills/contracts/log';
import { LRUCache } from 'lru-cache';
import { pause } from '../background';
import type { LogName } from '../events/log';
import type { Clients } from '../grpc/clients';
import type { ProcessContext } from '../service';
import { GATHER_MILLIS, type ReadEvents } from './follow';

/** How long one call waits for an event. A log allows no more. */
const WAIT_MILLIS = 30_000;
const MARGIN_MILLIS = 9_000;
const KEPT_EVENTS = 4_000;
/** The most that the pages in hand are joined to. */
const BATCH_EVENTS = 1_000;

type Page = ReadEventsResponse;

const joined = (first: Page, next: Page): Page => ({ ...next, events: first.events.concat(next.events) });

export function readerOf(clients: Clients, log: LogName): ReadEvents {
  return (request, signal) =>
    clients
      .log(log)
      .readEvents({ ...request, log }, { signal, deadlineMillis: (request.waitMillis ?? 0) + MARGIN_MILLIS });
}

const tails = new WeakMap<Clients, Map<LogName, LogTail>>();

export function tailOf({ clients, background }: ProcessContext, log: LogName): LogTail {
  const own = tails.get(clients) ?? new Map<LogName, LogTail>();
  const tail = own.get(log) ?? new LogTail(readerOf(clients, log), background.signal);
  tails.set(clients, own.set(log, tail));
  return tail;
}

/** The end of a log, as the views of one process share it. One call waits for them all, and an event is fetched once. */
export class LogTail {
  /** By the cursor that each follows. */
  private readonly recent = new LRUCache<string, Page>({
    maxSize: KEPT_EVENTS,
    sizeCalculation: ({ events }) => events.length + 1,
  });
  /** Who waits at each cursor. Not a shared promise, which on a quiet log would keep everyone who has given up. */
  private readonly waits = new Map<string, Set<(page: Promise<Page>) => void>>();

  constructor(
    private readonly readEvents: ReadEvents,
    private readonly stopping: AbortSignal,
  ) {}

  /** The events after a cursor, once there are any. At the signal it gives up, and returns nothing. */
  async after(cursor: string, signal: AbortSignal): Promise<Page | undefined> {
    let page = this.recent.get(cursor);
    if (!page) return this.waitAt(cursor, signal);
    for (let next; page.events.length < BATCH_EVENTS && (next = this.recent.get(page.cursor));)
      page = joined(page, next);
    if (page.events.length >= BATCH_EVENTS) return { ...page, more: true };
    // A call that waits there shows that nothing has come since.
    return this.waits.has(page.cursor) ? page : joined(page, await this.fetch(page.cursor, 0));
  }

  private waitAt(cursor: string, signal: AbortSignal): Promise<Page | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    const waiters = this.waits.get(cursor) ?? this.beginWaiting(cursor);
    return new Promise((resolve) => {
      const end = (page?: Promise<Page>) => {
        waiters.delete(end);
        signal.removeEventListener('abort', giveUp);
        resolve(page);
      };
      const giveUp = () => end();
      waiters.add(end);
      signal.addEventListener('abort', giveUp);
    });
  }

  private beginWaiting(cursor: string) {
    const waiters = new Set<(page: Promise<Page>) => void>();
    this.waits.set(cursor, waiters);
    const page = this.poll(cursor);
    const handOut = () => {
      this.waits.delete(cursor);
      for (const end of waiters) end(page);
    };
    page.then(handOut, handOut);
    return waiters;
  }

  private async poll(cursor: string): Promise<Page> {
    for (;;) {
      const page = await this.fetch(cursor, WAIT_MILLIS);
      if (page.cursor !== cursor || this.stopping.aborted) return page;
      // A log that is stopping answers at once.
      await pause(GATHER_MILLIS, this.stopping);
    }
  }

  private async fetch(cursor: string, waitMillis: number): Promise<Page> {
    const page = await this.readEvents({ cursor, waitMillis }, this.stopping);
    if (page.cursor !== cursor) this.recent.set(cursor, page);
    return page;
  }
}
