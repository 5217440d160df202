import { present } from '@chessdrills/contracts/present';
import { ReplayParameters } from '@chessdrills/contracts/ranking';
import { MIN_GUESSES } from '@chessdrills/drills';
import { pause, Refusal, withTimeout, type ServiceContext } from '@chessdrills/runtime';
import { eq, sum } from 'drizzle-orm';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { RulesLog } from '../rules-log';
import { progress } from '../schema';
import { scoresView } from '../views/scores';
import { replayCourse } from './course';
import { replayLists } from './lists';
import { Logs, type AfterPage, type KeptPages } from './logs';
import { Roster } from './roster';
import type { Run, Runs } from './runs';
import { replayStatistics } from './statistics';
import type { Outcome, Task } from './task';
import { verify } from './verify';

/** In each replica. Two, so that one long run does not hold up the slider. */
const WORKERS = 2;
/** How soon a run is noticed that another replica left. */
const IDLE_MILLIS = 2_000;
const REPORT_MILLIS = 250;
const SWEEP_MILLIS = 60_000;

function carryOut(task: Task, kind: NonNullable<ReplayParameters['kind']>): Promise<Outcome> {
  switch (kind.$case) {
    case 'lists':
      return replayLists(task, kind.value);
    case 'statistics':
      return replayStatistics(task, kind.value);
    case 'course':
      return replayCourse(task, kind.value);
    case 'verification':
      return verify(task);
  }
}

/** Takes runs from the queue and carries them out. */
export class Workers {
  private readonly kept: KeptPages = new Map();
  private bell = new AbortController();

  constructor(
    private readonly context: ServiceContext,
    private readonly runs: Runs,
    private readonly rulesLog: RulesLog,
  ) {}

  start(): void {
    const { background } = this.context;
    background.repeat('drop expired replays', SWEEP_MILLIS, () => this.runs.dropExpired());
    for (let worker = 0; worker < WORKERS; worker++) {
      background.repeat('run replays', 0, async (signal) => {
        // Taken before looking, so that a run added meanwhile is not slept through.
        const bell = this.bell.signal;
        const run = await this.runs.claim();
        if (run) await this.work(run, signal);
        else if (!bell.aborted) {
          await withTimeout(IDLE_MILLIS, signal, (idle) =>
            once(bell, 'abort', { signal: idle }).catch(() => undefined),
          );
        }
      });
    }
  }

  wake(): void {
    this.bell.abort();
    this.bell = new AbortController();
  }

  private async work(run: Run, stopping: AbortSignal): Promise<void> {
    const { context, runs } = this;
    const counts = { eventsRead: 0, eventsTotal: 0 };
    try {
      const { moment, kind } = ReplayParameters.decode(run.parameters);
      const logs = new Logs(context.clients, this.kept, this.pacer(run, counts, stopping));
      const [roster, rulesAt] = await Promise.all([Roster.read(logs), this.rulesLog.history()]);
      const termsAt = (time: number) => ({ ...rulesAt(time), minGuesses: MIN_GUESSES });
      const task = { context, logs, roster, moment: present(moment).getTime(), termsAt };
      await runs.finish(run, await carryOut(task, present(kind)), counts.eventsRead, [...roster.people]);
    } catch (err) {
      if (stopping.aborted) return runs.release(run);
      if (!(err instanceof Refusal)) context.logger.error({ err, replay: run.id }, 'Replay failed');
      await runs.fail(run, err instanceof Refusal ? err.message : 'The replay failed. The server’s log says why.');
    }
  }

  /** Between pages: gives way to live play, reports progress, and learns of a cancellation. */
  private pacer(run: Run, counts: Pick<Run, 'eventsRead' | 'eventsTotal'>, stopping: AbortSignal): AfterPage {
    let [resumedAt, reportedAt] = [performance.now(), performance.now()];
    return async ({ versions, fetched }) => {
      counts.eventsRead += versions;
      // PGlite shares the thread with every request, so a run takes only half of it.
      if (fetched && !this.context.config.DATABASE_URL) await pause(performance.now() - resumedAt, stopping);
      else await setImmediate();
      stopping.throwIfAborted();
      resumedAt = performance.now();
      if (resumedAt - reportedAt < REPORT_MILLIS) return;
      reportedAt = resumedAt;
      counts.eventsTotal = Math.max(counts.eventsTotal || (await this.eventsSeenLive()), counts.eventsRead);
      if (!(await this.runs.report(run, counts))) throw new Refusal('CANCELLED', 'CANCELLED', 'It was stopped.');
    };
  }

  private async eventsSeenLive(): Promise<number> {
    const seen = this.context.db.select({ events: sum(progress.version) }).from(progress);
    const [row] = await seen.where(eq(progress.view, scoresView.name));
    return Number(row?.events ?? 0);
  }
}
