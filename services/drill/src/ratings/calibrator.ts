import { calibrate, CALIBRATION, UNCALIBRATED, type Evidence, type QuestionEvidence } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, count, gt, gte, lte, sql } from 'drizzle-orm';
import { firstAttempts } from './schema';

const LIMITS = {
  /** About how many attempts one query adds up, so that no answer waits long behind it. */
  slice: 10_000,
  /** How many slices a round reads. */
  slices: 20,
  /** How many questions have a difficulty of their own. Those with the most evidence are kept. */
  questions: 100_000,
};

/** Below and above every question's key. */
const [FIRST, LAST] = [-1, Number.MAX_SAFE_INTEGER];

const { question, drill, group } = firstAttempts;
const SUMS = {
  drill,
  group,
  weight: sql`sum(${firstAttempts.weight}::float8)`.mapWith(Number),
  excess: sql`sum(${firstAttempts.excess}::float8)`.mapWith(Number),
};

/**
 * Each replica keeps its own. They need not agree, as a difficulty is written into the question that is asked. On a
 * large site a round reads only some questions, and the next goes on from there. Keys are hashes, so those are a fair
 * sample of every group.
 */
export class Calibrator {
  current = UNCALIBRATED;
  private calibratedAt = -Infinity;
  private readThrough = FIRST;
  private questions: QuestionEvidence[] = [];

  constructor(
    private readonly db: Db,
    private readonly limits = LIMITS,
  ) {}

  /** Returns when it is next due. */
  async refreshIfDue(now: number, signal: AbortSignal): Promise<number> {
    if (now - this.calibratedAt >= CALIBRATION.everyMillis) await this.refresh(now, signal);
    return this.calibratedAt + CALIBRATION.everyMillis;
  }

  private async refresh(now: number, signal: AbortSignal): Promise<void> {
    const groups: Evidence[] = [];
    const start = this.readThrough;
    let [after, { questions }] = [start, this];
    for (let slices = 0; slices < this.limits.slices; slices++) {
      signal.throwIfAborted();
      const last = Math.min(await this.endOfSlice(after), after < start ? start : LAST);
      const sums = await this.sumsBetween(after, last);
      groups.push(...sums.groups);
      questions = questions.filter((known) => known.question <= after || known.question > last).concat(sums.questions);
      after = last === LAST ? FIRST : last;
      if (after === start) break;
    }
    this.questions = questions.sort((a, b) => b.weight - a.weight).slice(0, this.limits.questions);
    this.current = calibrate(groups, this.questions);
    [this.readThrough, this.calibratedAt] = [after, now];
  }

  private async endOfSlice(after: number): Promise<number> {
    const later = this.db.select({ question }).from(firstAttempts).where(gt(question, after));
    return (await later.orderBy(question).offset(this.limits.slice).limit(1))[0]?.question ?? LAST;
  }

  private async sumsBetween(after: number, last: number) {
    const [{ db }, slice] = [this, and(gt(question, after), lte(question, last))];
    return {
      groups: await db.select(SUMS).from(firstAttempts).where(slice).groupBy(drill, group),
      questions: await db
        .select({ ...SUMS, question })
        .from(firstAttempts)
        .where(slice)
        .groupBy(question, drill, group)
        .having(gte(count(), CALIBRATION.leastAttempts)),
    };
  }
}
