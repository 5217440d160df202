import type { Event } from '@chessdrills/contracts/log';
import { LRUCache } from 'lru-cache';
import { setImmediate } from 'node:timers/promises';
import type { EventStore, LogPage, StoredEvent, Unwanted } from './store';

/** A shorter form of a log, for a reader of all of it that needs only some. */
export interface Abridgement {
  without: Unwanted;
  publish: (event: never) => Uint8Array | undefined;
}

export class AbridgedLog {
  /** By where each begins. The database fetches a reader's next page while the last is worked on. */
  private readonly ahead = new LRUCache<string, Promise<LogPage | undefined>>({
    max: 4,
    ttl: 5_000,
    ttlAutopurge: true,
  });

  constructor(
    private readonly store: EventStore,
    private readonly abridgement: Abridgement,
    private readonly pageSize: number,
  ) {}

  async pageFrom(start: string): Promise<LogPage> {
    const fetched = this.ahead.get(start);
    this.ahead.delete(start);
    const early = await fetched;
    // Only a full page cannot have grown since.
    const page = early?.events.length === this.pageSize ? early : await this.fetch(start);
    if (page.events.length === this.pageSize) {
      this.ahead.set(
        page.position,
        this.fetch(page.position).catch(() => undefined),
      );
      // Lets the query be sent before the work on this page takes the thread.
      await setImmediate();
    }
    return page;
  }

  published(stored: StoredEvent[]): Event[] {
    const { without, publish } = this.abridgement;
    return stored.flatMap((event) => {
      const payload = without.types.includes(event.type) ? undefined : publish(event as never);
      if (!payload) return [];
      const { stream, version, metadata } = event;
      const time = new Date(metadata.time);
      return { id: '', stream, version, previousVersion: metadata.previousPublished, time, payload, requestId: '' };
    });
  }

  private fetch(start: string): Promise<LogPage> {
    return this.store.readAll(start, this.pageSize, this.abridgement.without);
  }
}
