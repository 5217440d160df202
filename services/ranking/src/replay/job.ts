import { present } from '@chessdrills/contracts/present';
import { ReplayParameters } from '@chessdrills/contracts/ranking';
import { pause, Refusal, type Job, type JobKind, type ServiceContext } from '@chessdrills/runtime';
import { eq, sum } from 'drizzle-orm';
import { setImmediate } from 'node:timers/promises';
import type { RulesLog } from '../rules-log';
import { progress } from '../schema';
import { scoresView } from '../views/scores';
import { replayCourse } from './course';
import { replayLists } from './lists';
import { Logs, type AfterPage, type KeptPages } from './logs';
import { Roster } from './roster';
import { REPLAY_JOB, type EventCounts, type Runs } from './runs';
import { replayStatistics } from './statistics';
import type { Outcome, Task } from './task';
import { verify } from './verify';

const REPORT_MILLIS = 250;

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

/** A run keeps its sums in memory, so it has no checkpoint: one that is interrupted starts again. */
export function replayJob(context: ServiceContext, runs: Runs, rulesLog: RulesLog): JobKind {
  const kept: KeptPages = new Map();

  /** Between pages: gives way to live play, reports progress, and learns of a cancellation. */
  function pacer(job: Job, counts: EventCounts): AfterPage {
    let [resumedAt, reportedAt] = [performance.now(), performance.now()];
    return async ({ versions, fetched }) => {
      counts.eventsRead += versions;
      // PGlite shares the thread with every request, so a run takes only half of it.
      if (fetched && !context.config.DATABASE_URL) await pause(performance.now() - resumedAt, job.signal);
      else await setImmediate();
      job.signal.throwIfAborted();
      resumedAt = performance.now();
      if (resumedAt - reportedAt < REPORT_MILLIS) return;
      reportedAt = resumedAt;
      counts.eventsTotal = Math.max(counts.eventsTotal || (await eventsSeenLive()), counts.eventsRead);
      await runs.report(job, counts);
    };
  }

  async function eventsSeenLive(): Promise<number> {
    const seen = context.db.select({ events: sum(progress.version) }).from(progress);
    const [row] = await seen.where(eq(progress.view, scoresView.name));
    return Number(row?.events ?? 0);
  }

  return {
    name: REPLAY_JOB,
    unfinished: () => runs.unfinished(),

    async run(job) {
      const run = await runs.begin(job);
      if (!run) return;
      const counts = { eventsRead: 0, eventsTotal: 0 };
      const { moment, month, kind } = ReplayParameters.decode(run.parameters);
      const logs = new Logs(context.clients, kept, pacer(job, counts));
      const [roster, termsAt] = await Promise.all([Roster.read(logs), rulesLog.history()]);
      const task = { context, logs, roster, moment: present(moment).getTime(), month, termsAt };
      const outcome = await carryOut(task, present(kind));
      await runs.finish(job, outcome, counts.eventsRead, [run.ownerId, ...roster.people]);
    },

    fail(job, err) {
      if (!(err instanceof Refusal)) context.logger.error({ err, replay: job.key }, 'Replay failed');
      return runs.fail(job, err instanceof Refusal ? err.message : 'The replay failed. The server’s log says why.');
    },
  };
}
