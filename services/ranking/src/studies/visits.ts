import type { ReplayServiceImplementation } from '@chessdrills/contracts/ranking';
import { dayOf, excluded, type Db, type ServiceContext } from '@chessdrills/runtime';
import { lt, sql } from 'drizzle-orm';
import { visits } from '../schema';

export function visitsRpc({ db, clock }: ServiceContext): Pick<ReplayServiceImplementation, 'countVisits'> {
  return {
    async countVisits(request) {
      await db
        .insert(visits)
        .values({ day: dayOf(clock()), visits: request.visits })
        .onConflictDoUpdate({
          target: visits.day,
          set: { visits: sql`${visits.visits} + ${excluded(visits.visits)}` },
        });
      return {};
    },
  };
}

/** The days that had ended by a moment, oldest first. */
export function visitsBefore(db: Db, moment: number) {
  return db
    .select()
    .from(visits)
    .where(lt(visits.day, dayOf(moment)))
    .orderBy(visits.day);
}
