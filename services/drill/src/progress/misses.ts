import type { DrillName, Progress } from '@chessdrills/drills';
import { isAnyOf, type Db } from '@chessdrills/runtime';
import { and } from 'drizzle-orm';
import { playerMisses } from './schema';

/** Puts the players' misses in these drills into their progress. */
export async function loadMisses(db: Db, players: Map<string, Progress>, drills: DrillName[]): Promise<void> {
  if (drills.length === 0 || players.size === 0) return;
  const wanted = and(isAnyOf(playerMisses.playerId, [...players.keys()]), isAnyOf(playerMisses.drill, drills));
  for (const { playerId, drill, lists } of await db.select().from(playerMisses).where(wanted)) {
    const queue = players.get(playerId)?.retries[drill];
    if (queue) Object.assign(queue, lists);
  }
}

/** The row to write, if the drill's misses have changed. */
export function changedMisses(playerId: string, drill: DrillName, before: Progress, after: Progress) {
  const [was, is] = [before.retries[drill], after.retries[drill]];
  if (!is || (is.misses === was?.misses && is.scheduled === was.scheduled)) return undefined;
  return { playerId, drill, lists: { misses: is.misses, scheduled: is.scheduled } };
}

/** A player's progress without what is stored apart. */
export function ownRow({ trends, retries, ...progress }: Progress): Omit<Progress, 'trends'> {
  const queues = Object.entries(retries).map(
    ([drill, { scheduled, ...queue }]) => [drill, { ...queue, misses: [] }] as const,
  );
  return { ...progress, retries: Object.fromEntries(queues) };
}
