import { pause, unlessDiskFull, withoutQuery, type AutomaticBackups, type ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { HOUR_MILLIS } from '../records/links';
import { jobs as jobsTable } from '../schema';

const JOB = { kind: 'backup', key: 'scheduled' };
/** Also the wait after a start, so that a site's first minutes go to its players and views. */
const LOOK_MILLIS = 10 * 60_000;
const RETRY_MILLIS = HOUR_MILLIS;

export interface BackupSchedule {
  folder: AutomaticBackups;
  everyMillis: number;
  /** Why this replica's last try failed. */
  failure?: string;
}

/** The folder says when the last backup was, so the schedule goes by real time, as its files do. */
export async function scheduleBackups(context: ServiceContext): Promise<BackupSchedule | undefined> {
  const { db, backups, background, clock, config, jobs, logger } = context;
  const { folder } = backups;
  const everyMillis = config.BACKUP_EVERY_HOURS * HOUR_MILLIS;
  // One that a stop cut off is queued again when it is next found due.
  await db.delete(jobsTable).where(eq(jobsTable.kind, JOB.kind)).catch(unlessDiskFull);
  if (!folder || everyMillis === 0) return undefined;

  const schedule: BackupSchedule = { folder, everyMillis };
  const lookMillis = Math.min(LOOK_MILLIS, everyMillis / 4);
  // Early and not late, so that a daily backup is never over a day old.
  const isDue = (newest?: { time: number }) => Date.now() - (newest?.time ?? 0) > everyMillis - lookMillis;

  jobs().work(1, {
    name: JOB.kind,
    unfinished: () => Promise.resolve([]),
    async run({ signal }) {
      const file = await folder.add({ source: backups.text, isNeeded: isDue, signal }).catch((cause: Error) => {
        // With its code, the queue would take a fault of the folder for an outage, and try again at once.
        throw new Error(withoutQuery(cause).message);
      });
      schedule.failure = undefined;
      if (file) logger.info({ file }, 'Backed up');
    },
    async fail(job, err) {
      logger.error({ err }, 'A scheduled backup failed');
      schedule.failure = (err as Error).message;
      await job.postpone(clock() + Math.min(RETRY_MILLIS, everyMillis));
    },
  });
  background.repeat('schedule backups', 0, async (signal) => {
    await pause(lookMillis, signal);
    if (signal.aborted) return;
    if (isDue((await folder.list())[0])) await jobs().add(db, JOB);
    else schedule.failure = undefined;
  });
  return schedule;
}
