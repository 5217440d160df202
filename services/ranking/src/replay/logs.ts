import { DrillEvent, type QuestionClosed } from '@chessdrills/contracts/drill';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';
import { Refusal, type Clients, type LogName } from '@chessdrills/runtime';
import type { RecordEvent } from '../domain/record';
import { changeIn } from '../views/record-events';

/** About 10,000 answers. */
const KEPT_PAGES = 40;

/** An event of drill's log, decoded. */
export interface DecodedEvent {
  playerId: string;
  version: number;
  time: number;
  /** How far it moves its stream on, as private events take versions too. */
  versions: number;
  /** As the live view reads it. */
  change?: RecordEvent;
  closed?: QuestionClosed;
}

export function decodeEvent({ stream, version, previousVersion, payload, ...event }: Event): DecodedEvent {
  const time = present(event.time).getTime();
  const decoded = DrillEvent.decode(payload);
  const change = changeIn(decoded);
  return {
    playerId: stream,
    version,
    time,
    versions: version - previousVersion,
    change: change && Object.assign(change, { version, time }),
    closed: decoded.event?.$case === 'questionClosed' ? decoded.event.value : undefined,
  };
}

/** One stream, up to a version. */
export interface StreamPrefix {
  playerId: string;
  lastVersion?: number;
}

/** The first full pages of drill's log, by cursor. They never change, so a small site's replay reads only the tail. */
export type KeptPages = Map<string, { events: DecodedEvent[]; cursor: string }>;

/** Called after every page. It may wait, or throw to stop the run. */
export type AfterPage = (page: { versions: number; fetched: boolean }) => Promise<void>;

/** The logs, as one run reads them. */
export class Logs {
  constructor(
    private readonly clients: Clients,
    private readonly kept: KeptPages,
    private readonly afterPage: AfterPage,
  ) {}

  /** A whole log, or one stream of it. */
  async *pages(log: LogName, only?: StreamPrefix): AsyncGenerator<Event[]> {
    const last = only?.lastVersion ?? Infinity;
    for (let cursor = '', afterVersion = 0, more = true; more && afterVersion < last;) {
      const page = await this.clients.log(log).readEvents({ log, stream: only?.playerId, cursor, afterVersion });
      ({ cursor, version: afterVersion, more } = page);
      yield page.events.filter(({ version }) => version <= last);
      await this.afterPage({ versions: 0, fetched: more });
    }
  }

  /** The same of drill's log, decoded. */
  async *drillEvents(only?: StreamPrefix): AsyncGenerator<DecodedEvent[]> {
    if (only) {
      for await (const events of this.pages('drill', only)) yield events.map(decodeEvent);
      return;
    }
    for (let cursor = '', more = true, number = 0; more; number++) {
      const kept = this.kept.get(cursor);
      const page = kept ? { ...kept, more: true } : await this.fetch(cursor);
      if (page.more && number < KEPT_PAGES) this.kept.set(cursor, page);
      ({ cursor, more } = page);
      yield page.events;
      const versions = page.events.reduce((sum, event) => sum + event.versions, 0);
      await this.afterPage({ versions, fetched: more && !kept });
    }
  }

  /** For long work that reads no page. */
  rest(): Promise<void> {
    return this.afterPage({ versions: 0, fetched: false });
  }

  private async fetch(cursor: string) {
    try {
      const page = await this.clients.log('drill').readEvents({ log: 'drill', cursor });
      return { events: page.events.map(decodeEvent), cursor: page.cursor, more: page.more };
    } catch (error) {
      if (error instanceof Refusal && error.reason === 'CURSOR_EXPIRED') this.kept.clear();
      throw error;
    }
  }
}
