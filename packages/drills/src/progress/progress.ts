import type { Idea } from '../count/question';
import { SITTING_LENGTH } from '../defaults';
import type { DrillName } from '../drills';
import { isUnseen, type Answered } from './answered';
import { NO_RETRIES, withAttempt, type RetriedDrill, type RetryQueue } from './retries';
import { NO_SKILLS, withCounts, withSquares, type Skills } from './skills';
import { NO_ATTENDANCE, withVisit, type Attendance } from './streak';
import { tracksOf, withRun, type Track, type Trend } from './trend';
import { weakestIdea } from './weakness';

/** What a day may ask of a player, beside their openings. `sitting` is any sitting of count the square. */
export type Task = `${RetriedDrill}Misses` | 'weakSpot' | 'sitting';

/** All that is kept of a player's answers. It stays this small however long they play. */
export interface Progress {
  answers: Partial<Record<DrillName, number>>;
  attendance: Attendance;
  skills: Skills;
  retries: Record<RetriedDrill, RetryQueue>;
  /** When the latest answers towards each task were given, a sitting's worth. */
  worked: Partial<Record<Task, number[]>>;
  /** The latest weak spot, even if it has since been mended. */
  lastWeakSpot?: Idea;
  /** An answer reads and changes only those of its `tracksOf`, so they can be stored apart. */
  trends: Partial<Record<Track, Trend>>;
}

export const NO_PROGRESS: Progress = {
  answers: {},
  attendance: NO_ATTENDANCE,
  skills: NO_SKILLS,
  retries: { count: NO_RETRIES, hanging: NO_RETRIES },
  worked: {},
  trends: {},
};

function tasksOf({ drill, focus }: Answered): Task[] {
  if (focus === 'misses') return drill === 'count' || drill === 'hanging' ? [`${drill}Misses`] : [];
  if (focus === 'weakSpot') return ['weakSpot', 'sitting'];
  return drill === 'count' ? ['sitting'] : [];
}

function skillsAfter(skills: Skills, answered: Answered): Skills {
  if (!isUnseen(answered)) return skills;
  if (answered.drill === 'count') return withCounts(skills, answered);
  return answered.drill === 'board' ? withSquares(skills, answered) : skills;
}

/** What only an answer that the player really gave can change. A timeout's zeros show no weakness. */
function effortIn(progress: Progress, answered: Answered): Partial<Progress> {
  const skills = skillsAfter(progress.skills, answered);
  const worked = { ...progress.worked };
  for (const task of tasksOf(answered))
    worked[task] = [...(worked[task] ?? []), answered.time].sort((a, b) => a - b).slice(-SITTING_LENGTH);
  return {
    attendance: withVisit(progress.attendance, answered.time),
    skills,
    worked,
    lastWeakSpot: weakestIdea(skills)?.name ?? progress.lastWeakSpot,
  };
}

export function withAnswered(progress: Progress, answered: Answered): Progress {
  const { drill } = answered;
  const [retries, trends] = [{ ...progress.retries }, { ...progress.trends }];
  if (drill === 'count' || drill === 'hanging') retries[drill] = withAttempt(retries[drill], answered);
  for (const track of tracksOf(answered)) trends[track] = withRun(trends[track], answered);
  const answers = { ...progress.answers, [drill]: (progress.answers[drill] ?? 0) + 1 };
  return { ...progress, answers, retries, trends, ...(!answered.timedOut && effortIn(progress, answered)) };
}

/** The idea to train. A sitting that is under way is finished, even if its first answers mend the weakness. */
export function ideaToTrain({ skills, lastWeakSpot }: Progress, isUnderWay: boolean): Idea | undefined {
  return isUnderWay ? lastWeakSpot : weakestIdea(skills)?.name;
}
