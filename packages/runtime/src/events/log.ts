import type { Event, ReadEventsRequest, ReadEventsResponse } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import { LRUCache } from 'lru-cache';
import { invalid, Refusal } from '../refusal';
import { withTimeout } from '../timeout';
import { AbridgedLog, type Abridgement } from './abridged-log';
import type { EventStore, StoredEvent } from './store';

export type LogName = 'account' | 'billing' | 'drill' | 'ranking';

/** Turns a stored event into its published payload. Returning nothing keeps it private. */
export type Publish<DomainEvent> = (event: DomainEvent) => Uint8Array | undefined;

export interface Publication {
  publish: Publish<never>;
  abridgements?: Record<string, Abridgement>;
}

const PAGE_SIZE = 500;
const MAX_WAIT_MILLIS = 30_000;

/** Events in a row: those that are published, how many were stored, and the position after them. */
interface Slice {
  events: Event[];
  stored: number;
  end: string;
}

function joined(first: Slice, next: Slice): Slice {
  return { events: first.events.concat(next.events), stored: first.stored + next.stored, end: next.end };
}

/** A log as other services see it: its published events only, in protobuf. */
export class PublishedLog {
  /** By where each begins. Every view reads the same new events, which are thus fetched and encoded once. */
  private readonly recent = new LRUCache<string, Slice>({
    maxSize: 4 * PAGE_SIZE,
    sizeCalculation: ({ stored }) => stored,
  });
  private readonly abridged = new Map<string, AbridgedLog>();

  constructor(
    private readonly store: EventStore,
    private readonly publication: Publication,
    readonly epoch: string,
    /** Ends the readers' waits, which would hold up a stop. */
    private readonly stopping?: AbortSignal,
  ) {
    for (const [name, abridgement] of Object.entries(publication.abridgements ?? {})) {
      this.abridged.set(name, new AbridgedLog(store, abridgement, PAGE_SIZE));
    }
  }

  async read(request: Omit<ReadEventsRequest, 'log'>, signal: AbortSignal): Promise<ReadEventsResponse> {
    if (request.waitMillis > MAX_WAIT_MILLIS) throw invalid('INVALID_WAIT', 'Wait for at most 30,000 ms.');
    const abridged = request.abridgement ? present(this.abridged.get(request.abridgement)) : undefined;
    if (request.stream) {
      const stored = await this.store.readStream(request.stream, request.afterVersion, PAGE_SIZE);
      const version = stored.at(-1)?.version ?? request.afterVersion;
      return {
        events: abridged ? abridged.published(stored) : this.published(stored),
        more: stored.length === PAGE_SIZE,
        epoch: this.epoch,
        cursor: '',
        version,
      };
    }
    const start = this.positionIn(request.cursor);
    let slice = await (abridged ? this.readAbridged(start, abridged) : this.readFrom(start));
    if (slice.stored === 0 && request.waitMillis > 0 && !abridged) {
      const hasMore = await withTimeout(request.waitMillis, [signal, this.stopping], async (waiting) => {
        await this.store.waitForEvents(start, waiting);
        return !waiting.aborted;
      });
      if (hasMore) slice = await this.readFrom(start);
    }
    const { events, stored, end } = slice;
    return { events, more: stored >= PAGE_SIZE, epoch: this.epoch, cursor: `${this.epoch}:${end}`, version: 0 };
  }

  /** What other readers have lately read from here on, and then what the store has after that. */
  private async readFrom(start: string): Promise<Slice> {
    let read: Slice = { events: [], stored: 0, end: start };
    for (let known; (known = this.recent.get(read.end)) && read.stored + known.stored < PAGE_SIZE;)
      read = joined(read, known);

    const room = PAGE_SIZE - read.stored;
    const page = await this.store.readAll(read.end, room);
    const fresh = { events: this.published(page.events), stored: page.events.length, end: page.position };
    // Only the log's end is kept, so that a replay does not push it out.
    if (fresh.stored > 0 && fresh.stored < room) this.recent.set(read.end, fresh);
    return joined(read, fresh);
  }

  private async readAbridged(start: string, log: AbridgedLog): Promise<Slice> {
    const { events, position } = await log.pageFrom(start);
    return { events: log.published(events), stored: events.length, end: position };
  }

  private positionIn(cursor: string): string {
    if (cursor === '' || cursor.startsWith(`${this.epoch}:`)) return cursor.slice(this.epoch.length + 1);
    const message = 'The cursor is from before the log was restored. Rebuild what was read from it.';
    throw new Refusal('FAILED_PRECONDITION', 'CURSOR_EXPIRED', message);
  }

  private published(stored: StoredEvent[]): Event[] {
    return stored.flatMap(({ id, stream, version, type, data, metadata }) => {
      const payload = this.publication.publish({ type, data } as never);
      if (!payload) return [];
      const { time, previousPublished, requestId = '' } = metadata;
      return { id, stream, version, previousVersion: previousPublished, time: new Date(time), payload, requestId };
    });
  }
}
