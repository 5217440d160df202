import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import { Refusal, type StatusName } from '../refusal';
import { requestId } from '../request-id';
import type { Publish } from './log';
import type { Head, Snapshots } from './snapshots';
import { eventsAfter, VersionConflict, type EventMetadata, type EventStore, type NewEvent } from './store';

export interface DomainEvent {
  type: string;
  data: unknown;
}

/** The pure rules of one kind of stream. */
export interface Decider<State, Command, Event, Reason extends string> {
  initial: State;
  decide(state: State, command: Command): Event[] | { refused: Reason };
  evolve(state: State, event: Event): State;
}

interface Options<State, Command, Event, Reason extends string> {
  store: EventStore;
  decider: Decider<State, Command, Event, Reason>;
  publish: Publish<Event>;
  /** What the caller is told for each of the decider's refusals. */
  refusals: Record<Reason, [status: StatusName, message: string]>;
  snapshots?: Snapshots<State>;
}

const MAX_ATTEMPTS = 10;
const CACHED_STREAMS = 10_000;
/** Only a change that lost its receipt is looked for here, and it is repeated before many others are made. */
const REMEMBERED_CHANGES = 10;

/** The one loop that loads a stream, decides, and appends at the expected version. */
export class Commands<
  State,
  Command extends { now: number },
  Event extends DomainEvent,
  Reason extends string = never,
> {
  // A head may be behind another replica's appends. The expected version finds that out.
  private readonly heads = new LRUCache<string, Head<State>>({ max: CACHED_STREAMS });

  constructor(private readonly options: Options<State, Command, Event, Reason>) {}

  async load(stream: string): Promise<State> {
    return (await this.catchUp(stream)).state;
  }

  /**
   * `prepare` gathers what the command needs from outside. It runs again if the stream has moved on. A command with a
   * `changeId` that the stream has seen does nothing.
   */
  async execute(
    stream: string,
    prepare: (state: State) => Command | Promise<Command>,
    changeId?: string,
  ): Promise<{ state: State; events: Event[] }> {
    const cached = this.heads.get(stream);
    let head = cached ?? (await this.catchUp(stream));
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      if (changeId && head.changes?.includes(changeId)) return { state: head.state, events: [] };
      const command = await prepare(head.state);
      const decision = this.options.decider.decide(head.state, command);
      const appends = Array.isArray(decision) && decision.length > 0;
      if (appends) {
        const next = await this.append(stream, head, decision, command.now, changeId);
        if (next) return { state: next.state, events: decision };
      }
      // With nothing appended, nothing has shown that a cached head was current.
      const current = appends || head === cached ? await this.catchUp(stream) : head;
      if (!appends && current.version === head.version) {
        if ('refused' in decision) throw this.refusal(decision.refused);
        return { state: head.state, events: [] };
      }
      head = current;
    }
    throw new Refusal('ABORTED', 'BUSY', 'Too many of your requests arrived at once. Try again.');
  }

  private refusal(reason: Reason): Refusal {
    const [status, message] = this.options.refusals[reason];
    return new Refusal(status, reason, message);
  }

  private async append(stream: string, head: Head<State>, events: Event[], now: number, changeId?: string) {
    const time = Math.max(now, head.time);
    const stored: NewEvent[] = [];
    let next = head;
    for (const event of events) {
      const metadata = { time, previousPublished: next.published, requestId: requestId.getStore(), changeId };
      stored.push({ id: randomUUID(), type: event.type, data: event.data, metadata });
      next = this.advance(next, event, metadata);
    }
    try {
      await this.options.store.append(stream, head.version, stored);
    } catch (error) {
      if (error instanceof VersionConflict) return undefined;
      throw error;
    }
    this.remember(stream, next);
    await this.options.snapshots?.saveIfDue(stream, head.version, next);
    return next;
  }

  private async catchUp(stream: string): Promise<Head<State>> {
    const { store, snapshots, decider } = this.options;
    const start = this.heads.get(stream) ??
      (await snapshots?.load(stream)) ?? { state: decider.initial, version: 0, time: 0, published: 0 };
    let head = start;
    for await (const { type, data, metadata } of eventsAfter(store, stream, start.version)) {
      head = this.advance(head, { type, data } as Event, metadata);
    }
    this.remember(stream, head);
    await snapshots?.saveIfDue(stream, start.version, head);
    return head;
  }

  private advance(head: Head<State>, event: Event, { time, changeId }: EventMetadata): Head<State> {
    const version = head.version + 1;
    const published = this.options.publish(event) ? version : head.published;
    const changes = changeId ? [...new Set(head.changes).add(changeId)].slice(-REMEMBERED_CHANGES) : head.changes;
    return { state: this.options.decider.evolve(head.state, event), version, time, published, changes };
  }

  private remember(stream: string, head: Head<State>): void {
    if (head.version >= (this.heads.peek(stream)?.version ?? 0)) this.heads.set(stream, head);
  }
}
