import type { EventStore, StoredEvent } from '../events/store';

/** Half of the 1 MiB at which KurrentDB 23.10 and 24.10 refuse an append. */
const MOST_BYTES = 512 * 1024;

/** Only the order within a stream matters, so the streams go together. */
export async function appendEvents(store: EventStore, events: StoredEvent[]): Promise<void> {
  const streams = new Map<string, { after: number; bytes: number; events: StoredEvent[] }>();
  for (const event of events) {
    const bytes = Buffer.byteLength(JSON.stringify(event));
    let run = streams.get(event.stream);
    if (run && run.bytes + bytes > MOST_BYTES) {
      await store.append(event.stream, run.after, run.events);
      run = undefined;
    }
    run ??= { after: event.version - 1, bytes: 0, events: [] };
    run.events.push(event);
    run.bytes += bytes;
    streams.set(event.stream, run);
  }
  await Promise.all([...streams].map(([stream, run]) => store.append(stream, run.after, run.events)));
}
