/** What is known about an event besides its data. */
export interface EventMetadata {
  /** Milliseconds since the epoch. Never decreases within a stream. */
  time: number;
  /** The version of the stream's previous published event, or 0. */
  previousPublished: number;
  requestId?: string;
  /** Of the change that caused it, which a repeat must not make again. */
  changeId?: string;
}

export interface NewEvent<Data = unknown> {
  id: string;
  type: string;
  data: Data;
  metadata: EventMetadata;
}

export interface StoredEvent<Data = unknown> extends NewEvent<Data> {
  stream: string;
  /** From 1. */
  version: number;
}

export interface LogPage {
  events: StoredEvent[];
  /** Where the next page starts. Opaque; the empty string is the start of the log. */
  position: string;
}

/** What a reader has no use for. A store may leave it out, or not. */
export interface Unwanted {
  types: string[];
  /** Paths into an event's data. */
  fields: string[][];
}

/** One service's log. No transaction can span it and a table. */
export interface EventStore {
  /** Resolves once all the events are durable. Throws VersionConflict, storing none, unless the stream is at `expectedVersion`. */
  append(stream: string, expectedVersion: number, events: NewEvent[]): Promise<void>;
  readStream(stream: string, afterVersion: number, limit: number): Promise<StoredEvent[]>;
  /** The version of a stream's last event, or 0. */
  versionOf(stream: string): Promise<number>;
  /** Reads in commit order, so that paging on never misses an event. */
  readAll(afterPosition: string, limit: number, unwanted?: Unwanted): Promise<LogPage>;
  /** Resolves when there is an event after the position, or at the signal. */
  waitForEvents(afterPosition: string, signal: AbortSignal): Promise<void>;
  /** Resolves when an append could have: it waits and fails as one would, and stores nothing. */
  ping(): Promise<void>;
}

export class VersionConflict extends Error {
  override readonly name = 'VersionConflict';

  constructor(stream: string, expectedVersion: number) {
    super(`Stream ${stream} is not at version ${expectedVersion}`);
  }
}

const PAGE_SIZE = 100;

export async function* eventsAfter(store: EventStore, stream: string, version: number): AsyncGenerator<StoredEvent> {
  for (let after = version; ; after += PAGE_SIZE) {
    const page = await store.readStream(stream, after, PAGE_SIZE);
    yield* page;
    if (page.length < PAGE_SIZE) return;
  }
}
