import { present } from '@chessdrills/contracts/present';
import { dayOf, excluded, insertRows, type Db } from '@chessdrills/runtime';
import { between, count, countDistinct, sql, sum, type SQLWrapper } from 'drizzle-orm';
import type { RecordEvent } from '../domain/record';
import { activity } from '../schema';
import type { PlayerEvent } from './record-events';

/** A timeout is no sign that anyone was there. */
export const isPlay = (event: RecordEvent) =>
  'timedOut' in event ? !event.timedOut : ['practised', 'played'].includes(event.type);

/** The statement that adds the events to their days, if any of them is play. */
export function countActivity(tx: Db, events: PlayerEvent[]): SQLWrapper | undefined {
  const rows = new Map<string, typeof activity.$inferInsert>();
  for (const { playerId, time } of events.filter(isPlay)) {
    const day = dayOf(time);
    const key = `${playerId} ${day}`;
    rows.set(key, { playerId, day, answers: (rows.get(key)?.answers ?? 0) + 1 });
  }
  if (rows.size === 0) return undefined;
  return insertRows(tx, activity, [...rows.values()]).onConflictDoUpdate({
    target: [activity.playerId, activity.day],
    set: { answers: sql`${activity.answers} + ${excluded(activity.answers)}` },
  });
}

/** The activity on consecutive days, oldest first. */
export async function activityOn(db: Db, days: string[]) {
  const during = between(activity.day, present(days[0]), present(days.at(-1)));
  const rows = await db
    .select({ day: activity.day, players: count(), answers: sum(activity.answers).mapWith(Number) })
    .from(activity)
    .where(during)
    .groupBy(activity.day);
  const [whole] = await db
    .select({ players: countDistinct(activity.playerId) })
    .from(activity)
    .where(during);
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return {
    days: days.map((day) => byDay.get(day) ?? { day, players: 0, answers: 0 }),
    distinctPlayers: whole?.players ?? 0,
  };
}
