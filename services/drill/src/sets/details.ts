import type { SetDetails } from '@chessdrills/contracts/drill';
import { answersIn, dayOfSet, nextEntry, othersIn } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { awaitsTally, tally } from './attempts';
import { setTallies, type StoredAttempt, type StoredSet } from './schema';

export function detailsOf(set: StoredSet, playerId?: string, attempt?: StoredAttempt | null): SetDetails {
  const { id, title, makerId, due, outline } = set;
  return {
    id,
    title,
    day: dayOfSet(id),
    makerId: makerId ?? undefined,
    isMine: makerId === playerId,
    due: due === null ? undefined : new Date(due),
    drills: outline.map(({ drill }) => drill),
    // The squares to count stay secret, so the position alone gives nobody a start.
    firstFen: !makerId && outline[0]?.drill === 'count' ? outline[0].fen : undefined,
    started: Boolean(attempt),
    marks: attempt ? answersIn(outline, attempt).map(({ error, millis }) => ({ error, millis })) : [],
    others: undefined,
  };
}

/** Undefined until the daily challenge is finished, as how many had a question right hints at its answer. */
export async function othersOf(db: Db, set: StoredSet, attempt?: StoredAttempt): Promise<SetDetails['others']> {
  if (set.makerId || !attempt || nextEntry(set.outline, attempt)) return undefined;
  if (awaitsTally(set, attempt)) await db.transaction((tx) => tally(tx, set, attempt));
  return othersIn(set.outline, await db.select().from(setTallies).where(eq(setTallies.setId, set.id)));
}
