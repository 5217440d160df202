import { startOfDay, streakOf, weekOf } from '../progress/streak';
import { countDue, dueIn } from './due';
import type { TodayPlan } from './schemas';
import { currentSession, placeOf, type TodaySession } from './session';
import { decksIn, weakSpotsIn, type PlanSources } from './sources';

/** The body of `GET /today`. `latest` is the player's latest session, of whatever day. */
export async function todayPlan(latest: TodaySession | undefined, sources: PlanSources): Promise<TodayPlan> {
  const [{ now, dayOf }, progress] = [sources, await sources.progress()];
  const session = currentSession(latest, dayOf, now);
  const day = dayOf(session?.startedAt ?? now);
  const [decks, [weakSpot = null]] = await Promise.all([
    decksIn(sources, progress),
    weakSpotsIn(sources, progress, day),
  ]);
  const plan = {
    streak: streakOf(progress.attendance, dayOf, now),
    week: weekOf(progress.attendance, dayOf, now),
    due: countDue(dueIn(decks, { now, dayOf, since: session?.startedAt })),
    weakSpot,
  };
  if (!session) return { ...plan, state: 'ready' };
  if (!session.isDone) return { ...plan, state: 'underWay', place: placeOf(session) };

  const { answers, spentMillis, drills, mended } = session;
  const right = drills.reduce((sum, tally) => sum + tally.right, 0);
  const tomorrow = countDue(dueIn(decks, { now: startOfDay(dayOf(now) + 2, dayOf) - 1, dayOf }));
  return { ...plan, state: 'done', summary: { answers, right, spentMillis, drills, mended, tomorrow } };
}
