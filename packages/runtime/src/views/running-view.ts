import { ReadEventsResponse, type Event } from '@chessdrills/contracts/log';
import type { Reader } from '@chessdrills/contracts/operations';
import { pause } from '../background';
import type { Db } from '../database/database';
import { subscriptionOf, type Bus, type Subscription } from '../kafka/bus';
import { unavailable } from '../refusal';
import { LONGEST_SLEEP_MILLIS, repeatWhenDue } from '../repeat-when-due';
import type { ProcessContext } from '../service';
import { withTimeout } from '../timeout';
import { ViewCheckpoint } from './checkpoint';
import { follow, GATHER_MILLIS, secondsBehind, type Follower } from './follow';
import { readerOf, tailOf } from './log-tail';
import { Projector } from './projector';
import { Rebuild } from './rebuild';
import type { ViewTables } from './tables';
import type { View } from './view';
import type { ViewPoll } from './view-poll';

const CHECK_MILLIS = 1_000;
/** How long a reader waits for a view that fills from empty. */
const FILL_MILLIS = 2_000;
const SWEEP_MILLIS = 5 * 60_000;
/**
 * A view of drill's log, which grows with every answer, rests in proportion to its work. Otherwise one quick player
 * keeps the embedded database busy with views, and each request waits its turn behind them.
 */
const REST = { timesTheWork: 10, mostMillis: 400 };

/** Keeps one view up to date, from Kafka or straight from the log. */
export class RunningView {
  readonly projector: Projector;
  readonly rebuild: Rebuild;
  private readonly checkpoint: ViewCheckpoint;
  private readonly follower: Follower;
  private readonly labels: { service: string; view: string };
  private subscription?: Subscription;
  private restsUntil = 0;
  /** How many calls of `settled` are waiting. They cut a rest short. */
  private waiting = 0;
  /** Ends a wait at the log's end. */
  private emptied = new AbortController();

  constructor(
    service: string,
    private readonly view: View,
    private readonly db: Db,
    private readonly tables: ViewTables,
    private readonly poll: ViewPoll,
    private readonly context: ProcessContext,
  ) {
    const { clients, logger, metrics } = context;
    this.labels = { service, view: view.name };
    const readEvents = readerOf(clients, view.log);
    const checkpoint = (this.checkpoint = new ViewCheckpoint(db, tables.checkpoints, view));
    this.projector = new Projector(view, checkpoint, db, tables, readEvents, logger, (outcome, events) =>
      metrics.viewEvents.inc({ ...this.labels, outcome }, events),
    );
    this.rebuild = new Rebuild(this.projector, checkpoint, db, tables, readEvents);
    this.follower = { checkpoint, readEvents, handle: (events) => this.deliver(events) };
  }

  start(bus: Bus | undefined): void {
    const { projector, rebuild, poll, view, db, tables } = this;
    const context = { ...this.context, db };
    if (bus) this.consume(bus);
    else this.followLog();
    repeatWhenDue(context, this.task('retry'), { tables: [tables.parked], pauseMillis: CHECK_MILLIS }, async () => {
      if (await poll.hasRetry(view.name)) await projector.retryParked();
    });
    const schedule = { tables: [tables.checkpoints], pauseMillis: CHECK_MILLIS };
    repeatWhenDue(context, this.task('rebuild'), schedule, async (signal) => {
      const state = await poll.stateOf(view.name);
      if (!state?.filled) this.emptied.abort();
      if (state && (state.rebuildCursor !== null || state.version < view.version)) await rebuild.run(signal);
      return state?.filled ? undefined : 0;
    });
    context.metrics.parked.add(this.labels, () => projector.parkedCount());
  }

  async lag(bus: Bus | undefined): Promise<NonNullable<Reader['lag']>> {
    return bus
      ? { $case: 'events', value: await bus.lag(await this.subscribe()) }
      : { $case: 'seconds', value: await secondsBehind(this.follower, this.context.clock()) };
  }

  /** Refuses if the view is still filling from empty after a short wait, or if a newer version has taken it over. */
  async whenFilled(): Promise<void> {
    const known = await this.poll.stateOf(this.view.name);
    if (known?.filled && known.version === this.view.version) return;
    const { signal } = this.context.background;
    for (const end = performance.now() + FILL_MILLIS; !(await this.checkpoint.state()).filled;) {
      if (performance.now() > end || signal.aborted) throw unavailable();
      await pause(GATHER_MILLIS, signal);
    }
  }

  /** Resolves once the view is built, and has all that is in the log now. */
  async settled(): Promise<void> {
    const { signal } = this.context.background;
    this.waiting++;
    try {
      for (let cursor = await this.follower.checkpoint.read(), more = true; more;) {
        const { events, ...page } = await this.follower.readEvents({ cursor });
        while (events.length > 0 && !signal.aborted && !(await this.projector.hasHandled(events)))
          await pause(GATHER_MILLIS, signal);
        ({ cursor, more } = page);
      }
      while (!signal.aborted && (await this.rebuild.progress())) await pause(GATHER_MILLIS, signal);
    } finally {
      this.waiting--;
    }
  }

  private async deliver(events: Event[]): Promise<void> {
    const start = performance.now();
    await this.projector.deliver(events);
    const end = performance.now();
    if (this.view.log === 'drill') this.restsUntil = end + Math.min(REST.mostMillis, REST.timesTheWork * (end - start));
  }

  private followLog(): void {
    const { background, metrics } = this.context;
    const { service, view: reader } = this.labels;
    const tail = tailOf(this.context, this.view.log);
    const readEvents: Follower['readEvents'] = async ({ cursor = '', waitMillis }, signal) => {
      // The readers of a new view are held until it has reached the end, so it must not wait there.
      if (!waitMillis || !this.checkpoint.filled) return this.follower.readEvents({ cursor }, signal);
      this.emptied = new AbortController();
      const page = await withTimeout(waitMillis, [signal, this.emptied.signal], (end) => tail.after(cursor, end));
      return page ?? ReadEventsResponse.create({ cursor });
    };
    const follower = { ...this.follower, readEvents };
    background.repeat(this.task('follow'), GATHER_MILLIS, async (signal) => {
      if (this.waiting > 0 || performance.now() >= this.restsUntil)
        await follow(follower, LONGEST_SLEEP_MILLIS, signal);
    });
    metrics.readerLag.add({ service, reader }, async () => (await this.lag(undefined)).value);
  }

  private consume(bus: Bus): void {
    const { background, metrics } = this.context;
    const { projector, follower } = this;
    const consumer = {
      handle: follower.handle,
      reject: (stream: string, cause: string) => projector.park(stream, cause),
    };
    background.repeat(this.task('consume'), 0, async (signal) => {
      // An old replica is refused here, and so leaves the partitions to the new ones.
      await this.checkpoint.state();
      await bus.consume(await this.subscribe(), consumer, signal);
    });
    metrics.consumerLag.add(this.labels, async () => (await this.lag(bus)).value);

    // Kafka forgets, and a gap shows only when its stream goes on. So the log is read too: at a start,
    // until the view has filled, and now and then.
    let sweepAt = 0;
    const schedule = { tables: [this.tables.checkpoints], pauseMillis: CHECK_MILLIS };
    repeatWhenDue({ ...this.context, db: this.db }, this.task('sweep'), schedule, async (signal) => {
      if (!(await this.checkpoint.state()).filled) sweepAt = 0;
      if (performance.now() >= sweepAt) {
        await follow(follower, 0, signal);
        sweepAt = performance.now() + SWEEP_MILLIS;
      }
      return this.context.clock() + sweepAt - performance.now();
    });
  }

  private async subscribe(): Promise<Subscription> {
    const { service, view } = this.labels;
    // Any page names the epoch, and that of an empty stream is the cheapest.
    this.subscription ??= subscriptionOf(
      service,
      view,
      this.view.log,
      (await this.follower.readEvents({ stream: '-' })).epoch,
    );
    return this.subscription;
  }

  private task(verb: string): string {
    return `${verb} ${this.labels.service}.${this.labels.view}`;
  }
}
