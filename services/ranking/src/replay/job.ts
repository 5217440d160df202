import { present } from '@chessdrills/contracts/present';
import { ReplayParameters } from '@chessdrills/contracts/ranking';
import { Refusal, type Job, type JobKind, type ServiceContext } from '@chessdrills/runtime';
import { eq, sum } from 'drizzle-orm';
import type { RulesLog } from '../rules-log';
import { progress } from '../schema';
import { runStudy } from '../studies/all';
import { scoresView } from '../views/scores';
import type { Checkpoints } from './checkpoints';
import { replayCourse } from './course';
import { replayLists } from './lists';
import type { AfterPage } from './logs';
import { pacedLogs } from './pacing';
import { Roster } from './roster';
import { REPLAY_JOB, type EventCounts, type Runs } from './runs';
import { replayStatistics } from './statistics';
import type { Outcome, Task } from './task';
import { verify } from './verify';

/** What a replica keeps between runs. */
export interface Kept {
  roster: Roster;
  checkpoints: Checkpoints;
}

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
    case 'study':
      return runStudy(task, kind.value);
  }
}

/** A run keeps its sums in memory, so one that is interrupted starts again. */
export function replayJob(context: ServiceContext, runs: Runs, rulesLog: RulesLog, kept: Kept): JobKind {
  /** A stream's version says how many of its events have been passed, whether or not they were read. */
  function reporter(job: Job, counts: EventCounts): AfterPage {
    const passed = new Map<string, number>();
    let [reportedAt, seenLive] = [performance.now(), 0];
    return async ({ events }) => {
      for (const { stream, version } of events) {
        // A run that goes back to an earlier part of the log counts again from there.
        if (version <= (passed.get(stream) ?? 0)) {
          counts.eventsRead = 0;
          passed.clear();
        }
        counts.eventsRead += version - (passed.get(stream) ?? 0);
        passed.set(stream, version);
      }
      if (performance.now() - reportedAt < REPORT_MILLIS) return;
      reportedAt = performance.now();
      counts.eventsTotal = Math.max((seenLive ||= await eventsSeenLive()), counts.eventsRead);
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
      const { moment, month, kind, fromStart } = ReplayParameters.decode(run.parameters);
      const logs = pacedLogs(context, job.signal, reporter(job, counts));
      const known = fromStart || kind?.$case === 'verification' ? { roster: new Roster() } : kept;
      const [termsAt] = await Promise.all([rulesLog.history(), known.roster.catchUp(logs)]);
      const task = { ...known, context, logs, moment: present(moment).getTime(), month, termsAt };
      const outcome = await carryOut(task, present(kind));
      const events = Math.max(counts.eventsRead, await eventsSeenLive());
      await runs.finish(job, outcome, events, [run.ownerId, ...known.roster.people.keys()]);
    },

    fail(job, err) {
      if (!(err instanceof Refusal)) context.logger.error({ err, replay: job.key }, 'Replay failed');
      return runs.fail(job, err instanceof Refusal ? err.message : 'The replay failed. The server’s log says why.');
    },
  };
}
