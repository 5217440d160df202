import { evidenceIn, isKeptInHistory, RATED_DRILLS, UNRATED, withRated } from '@chessdrills/drills';
import { excluded, insertRows, isAnyOf, type Db } from '@chessdrills/runtime';
import { answersView, type Arrival } from '../views/answers';
import { firstAttempts, latestRatings, pastRatings } from './schema';

/** A program's answers and a device's word calibrate nothing, and nor does a position that nobody else is asked. */
function calibrates({ event, answered }: Arrival): boolean {
  return event?.$case === 'questionClosed' && event.value.channel === 'CHANNEL_WEB' && !answered.isPrivate;
}

type Row = typeof latestRatings.$inferSelect;
const keyOf = ({ playerId, drill }: Pick<Row, 'playerId' | 'drill'>) => `${playerId} ${drill}`;

async function record(tx: Db, all: Arrival[]): Promise<void> {
  const arrivals = all.filter(({ answered }) => RATED_DRILLS.includes(answered.drill));
  if (arrivals.length === 0) return;
  const playerIds = [...new Set(arrivals.map(({ playerId }) => playerId))];
  const rows = await tx.select().from(latestRatings).where(isAnyOf(latestRatings.playerId, playerIds));
  const [stored, changed] = [new Map(rows.map((row) => [keyOf(row), row])), new Map<string, Row>()];
  const past: Row[] = [];
  const attempts: (typeof firstAttempts.$inferInsert)[] = [];
  for (const arrival of arrivals) {
    const { playerId, time, answered } = arrival;
    const [{ drill }, key] = [answered, keyOf({ playerId, drill: answered.drill })];
    const before = changed.get(key) ?? stored.get(key) ?? UNRATED;
    const after = withRated({ [drill]: before }, answered)[drill];
    if (!after || after === before) continue;
    const row = { ...after, playerId, drill, time };
    changed.set(key, row);
    if (isKeptInHistory(after)) past.push(row);
    const evidence = calibrates(arrival) && evidenceIn(answered, before);
    if (evidence) attempts.push({ ...evidence, playerId });
  }

  if (changed.size === 0) return;
  const { rating, deviation, answers, time } = latestRatings;
  await insertRows(tx, latestRatings, [...changed.values()]).onConflictDoUpdate({
    target: [latestRatings.playerId, latestRatings.drill],
    set: { rating: excluded(rating), deviation: excluded(deviation), answers: excluded(answers), time: excluded(time) },
  });
  if (past.length > 0) await insertRows(tx, pastRatings, past);
  if (attempts.length > 0) await insertRows(tx, firstAttempts, attempts).onConflictDoNothing();
}

/** The same fold as in the player's state, kept for its history and for calibration. */
export const ratingsView = answersView({
  name: 'ratings',
  version: 1,
  tables: [latestRatings, pastRatings, firstAttempts],
  record,
});
