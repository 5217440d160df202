import type { Idea } from '../drills/count/question';
import { SITTING_LENGTH } from '../defaults';
import { drillOf, type DrillName } from '../registry';
import type { Retired } from '../positions/retired';
import type { Sitting } from '../play/sitting';
import { isUnseen, type Answered } from './answered';
import { NO_RETRIES, retriedIn, stillAsked, withAttempt, type RetryQueue } from './retries';
import { NO_SKILLS, withTrials, type Skills } from './skills';
import { NO_ATTENDANCE, withVisit, type Attendance } from './streak';
import { tracksOf, type Track } from './tracks';
import { withRun, type Trend } from './trend';
import { weakestIdea } from './weakness';

/** What a day may ask of a player, beside their openings. `sitting` is any sitting of count the square. */
export type Task = `${DrillName}Misses` | 'cards' | 'safeCards' | 'weakSpot' | 'sitting';

/** All that is kept of a player's answers. It stays this small however long they play. */
export interface Progress {
  answers: Partial<Record<DrillName, number>>;
  attendance: Attendance;
  skills: Skills;
  retries: Partial<Record<DrillName, RetryQueue>>;
  /** When the latest answers towards each task were given, a sitting's worth. */
  worked: Partial<Record<Task, number[]>>;
  /** An answer reads and changes only those of its `tracksOf`, so they can be stored apart. */
  trends: Partial<Record<Track, Trend>>;
}

export const NO_PROGRESS: Progress = {
  answers: {},
  attendance: NO_ATTENDANCE,
  skills: NO_SKILLS,
  retries: {},
  worked: {},
  trends: {},
};

function tasksOf({ drill, focus }: Answered): Task[] {
  if (focus === 'set') return [];
  if (drill === 'mistake') return ['cards'];
  if (focus === 'cards') return ['safeCards'];
  if (focus === 'misses') return drillOf({ drill }).retry ? [`${drill}Misses`] : [];
  if (focus === 'weakSpot') return drill === 'count' ? ['weakSpot', 'sitting'] : [];
  return drill === 'count' ? ['sitting'] : [];
}

function skillsAfter(skills: Skills, answered: Answered): Skills {
  if (!isUnseen(answered)) return skills;
  const drill = drillOf(answered);
  const tallied = drill.tally?.(skills, answered, answered.given) ?? skills;
  return drill.trials ? withTrials(tallied, answered.drill, drill.trials(answered, answered.given)) : tallied;
}

/** What only an answer that the player really gave can change. A timeout's zeros show no weakness. */
function effortIn(progress: Progress, answered: Answered): Partial<Progress> {
  const worked = { ...progress.worked };
  for (const task of tasksOf(answered))
    worked[task] = [...(worked[task] ?? []), answered.time].sort((a, b) => a - b).slice(-SITTING_LENGTH);
  return {
    attendance: withVisit(progress.attendance, answered.time),
    skills: skillsAfter(progress.skills, answered),
    worked,
  };
}

export function withAnswered(progress: Progress, answered: Answered): Progress {
  const { drill } = answered;
  const [retries, trends] = [{ ...progress.retries }, { ...progress.trends }];
  for (const retried of retriedIn(answered)) retries[retried] = withAttempt(retries[retried] ?? NO_RETRIES, answered);
  for (const track of tracksOf(answered)) trends[track] = withRun(trends[track], answered);
  const answers = { ...progress.answers, [drill]: (progress.answers[drill] ?? 0) + 1 };
  return { ...progress, answers, retries, trends, ...(!answered.timedOut && effortIn(progress, answered)) };
}

/** The progress with only the misses that can be asked again. The others stay stored, as a position can be restored. */
export function withoutRetired(progress: Progress, retired: Retired): Progress {
  const queues = Object.entries(progress.retries).map(
    ([drill, queue]) => [drill, stillAsked(drill as DrillName, queue, retired)] as const,
  );
  return { ...progress, retries: Object.fromEntries(queues) };
}

/** The idea that the unfinished sitting of count the square trains, or else the weak spot. */
export function ideaToTrain({ skills }: Progress, underWay?: Sitting | null): Idea | undefined {
  return (underWay?.series ? undefined : underWay?.idea) ?? weakestIdea(skills)?.name;
}
