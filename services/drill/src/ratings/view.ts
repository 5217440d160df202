import { answeredIn } from '@chessdrills/contracts/codecs';
import { DrillEvent } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { evidenceIn, isKeptInHistory, RATED_DRILLS, UNRATED, withRated, type Answered } from '@chessdrills/drills';
import { excluded, insertRows, isAnyOf, type Db, type View } from '@chessdrills/runtime';
import { firstAttempts, latestRatings, pastRatings } from './schema';

const TABLES = [latestRatings, pastRatings, firstAttempts];

interface Arrival {
  playerId: string;
  time: number;
  answered: Answered;
  /** A program's answers and a device's word calibrate nothing, and nor does a position that nobody else is asked. */
  calibrates: boolean;
}

type Row = typeof latestRatings.$inferSelect;
const keyOf = ({ playerId, drill }: Pick<Row, 'playerId' | 'drill'>) => `${playerId} ${drill}`;

async function record(tx: Db, arrivals: Arrival[]): Promise<void> {
  const playerIds = [...new Set(arrivals.map(({ playerId }) => playerId))];
  const rows = await tx.select().from(latestRatings).where(isAnyOf(latestRatings.playerId, playerIds));
  const [stored, changed] = [new Map(rows.map((row) => [keyOf(row), row])), new Map<string, Row>()];
  const past: Row[] = [];
  const attempts: (typeof firstAttempts.$inferInsert)[] = [];
  for (const { playerId, time, answered, calibrates } of arrivals) {
    const [{ drill }, key] = [answered, keyOf({ playerId, drill: answered.drill })];
    const before = changed.get(key) ?? stored.get(key) ?? UNRATED;
    const after = withRated({ [drill]: before }, answered)[drill];
    if (!after || after === before) continue;
    const row = { ...after, playerId, drill, time };
    changed.set(key, row);
    if (isKeptInHistory(after)) past.push(row);
    const evidence = calibrates && evidenceIn(answered, before);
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
export const ratingsView: View = {
  name: 'ratings',
  version: 1,
  log: 'drill',
  tables: TABLES,

  async apply(tx, events) {
    const arrivals: Arrival[] = [];
    const erased: string[] = [];
    for (const { stream, time, payload } of events) {
      const { event } = DrillEvent.decode(payload);
      if (event?.$case === 'playerErased') erased.push(stream);
      const answered = answeredIn({ event }, present(time));
      if (!answered || !RATED_DRILLS.includes(answered.drill)) continue;
      const isOnSite = event?.$case === 'questionClosed' && event.value.channel === 'CHANNEL_WEB';
      const calibrates = isOnSite && !answered.isPrivate;
      arrivals.push({ playerId: stream, time: present(time).getTime(), answered, calibrates });
    }
    if (arrivals.length > 0) await record(tx, arrivals);
    // A tombstone is the last of its stream, so it can wait for the answers.
    if (erased.length > 0) for (const table of TABLES) await tx.delete(table).where(isAnyOf(table.playerId, erased));
  },
};
