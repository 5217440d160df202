import { earliest, type Due, type ServiceContext } from '@chessdrills/runtime';
import { asc, lte } from 'drizzle-orm';
import type { Outages } from '../outages';
import type { Players } from '../players';
import { deadlines } from '../schema';
import { deadlinesView } from '../views/deadlines';

/**
 * Scores the overdue questions of players who did not come back. The decider makes a repeat harmless. Returns when
 * the next is due.
 */
export async function timeOutOverdue(
  { db, catchUp }: ServiceContext,
  players: Players,
  outages: Outages,
): Promise<Due> {
  const due = await earliest(db, deadlines.deadline);
  if (due === undefined) return;
  // Until a ping comes after a deadline, it cannot be known whether an outage began before it.
  const lastPing = await outages.lastPing();
  if (lastPing === undefined) return due;
  const overdue = await db
    .select()
    .from(deadlines)
    .where(lte(deadlines.deadline, lastPing))
    .orderBy(asc(deadlines.deadline))
    .limit(100);
  const results = await Promise.allSettled(
    overdue.map(async ({ playerId }) => {
      await players.execute(playerId, (conditions) => ({ type: 'TimeOut', ...conditions }));
      // Clears the row even while events are not being delivered, so that it cannot hold up the others.
      await catchUp(deadlinesView, playerId);
    }),
  );
  // Only now, so that one player's broken stream stops nobody else's timeout.
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return due;
}
