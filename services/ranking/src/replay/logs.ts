import { DrillEvent } from '@chessdrills/contracts/drill';
import type { Event, ReadEventsResponse } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import type { Clients, LogName } from '@chessdrills/runtime';
import type { RecordEvent } from '../domain/record';
import { changeIn, recordEvents } from '../views/record-events';

/** An event of drill's log, as the live view reads it. */
export type Change = RecordEvent & { playerId: string };

/** An event of drill's log in full. */
export interface DecodedEvent {
  playerId: string;
  version: number;
  time: number;
  decoded: DrillEvent;
  change?: Change;
}

export function decodeEvent({ stream: playerId, version, payload, time: date }: Event): DecodedEvent {
  const [time, decoded] = [present(date).getTime(), DrillEvent.decode(payload)];
  const change = changeIn(decoded);
  return { playerId, version, time, decoded, change: change && Object.assign(change, { playerId, version, time }) };
}

/** One stream, up to a version. */
export interface StreamPrefix {
  playerId: string;
  lastVersion?: number;
}

/** One stream, or all of them from a cursor or from the start. */
export type Extent = StreamPrefix | { cursor?: string };

/** Called after every page. It may wait, or throw to stop the run. */
export type AfterPage = (page: { events: Event[]; more: boolean }) => Promise<void>;

/** The logs, as one run reads them. */
export class Logs {
  constructor(
    private readonly clients: Pick<Clients, 'log'>,
    private readonly afterPage: AfterPage,
  ) {}

  async *pages(log: LogName, extent: Extent = {}, abridgement = ''): AsyncGenerator<ReadEventsResponse> {
    const { playerId: stream, lastVersion = Infinity, cursor } = extent as Partial<StreamPrefix & { cursor: string }>;
    for (let from = { cursor, afterVersion: 0 }, more = true; more;) {
      const page = await this.clients.log(log).readEvents({ log, stream, abridgement, ...from });
      [from, more] = [{ cursor: page.cursor, afterVersion: page.version }, page.more && page.version < lastVersion];
      const events = stream ? page.events.filter(({ version }) => version <= lastVersion) : page.events;
      yield { ...page, events };
      await this.afterPage({ events: log === 'drill' && !stream ? events : [], more });
    }
  }

  /** What drill's log says of scores, which is much quicker to read than the answers. */
  async *changes(extent?: Extent): AsyncGenerator<{ changes: Change[]; cursor: string }> {
    for await (const { events, cursor } of this.pages('drill', extent, 'scores')) {
      yield { changes: recordEvents(events), cursor };
    }
  }

  /** Drill's log with its answers in full. */
  async *answers(only?: StreamPrefix): AsyncGenerator<DecodedEvent[]> {
    for await (const { events } of this.pages('drill', only, 'answers')) yield events.map(decodeEvent);
  }

  /** For long work that reads no page. */
  rest(): Promise<void> {
    return this.afterPage({ events: [], more: false });
  }
}
