import { insertAll, isAnyOf, type Db, type View } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { evolve, isRankedAnswer, NEW_RECORD, type PlayerRecord } from '../domain/record';
import { doublingsIn } from '../domain/resets';
import { scoreIn } from '../domain/scores';
import { TABLES } from '../domain/tables';
import { activity, answers, monthlyScores, players, scores, strikes } from '../schema';
import { countActivity } from './activity';
import { addMonths } from './monthly-scores';
import { recordEvents } from './record-events';
import { applyStrike, refold, undoStrike } from './strikes';

const OWN_TABLES = [players, scores, monthlyScores, answers, strikes, activity];

/** Removes the players' records from the tables, to be saved again. Their months start empty, and are added on. */
async function takeRecords(tx: Db, playerIds: string[]): Promise<Map<string, PlayerRecord>> {
  await tx.delete(scores).where(isAnyOf(scores.playerId, playerIds));
  const rows = await tx.delete(players).where(isAnyOf(players.playerId, playerIds)).returning();
  const saved = new Map(rows.map(({ playerId, record }) => [playerId, record]));
  return new Map(playerIds.map((playerId) => [playerId, { ...(saved.get(playerId) ?? NEW_RECORD), months: {} }]));
}

async function saveRecords(tx: Db, records: Map<string, PlayerRecord>): Promise<void> {
  const rows = [...records].map(([playerId, record]) => ({
    playerId,
    record: { ...record, months: undefined },
    unlisted: record.unlisted,
    flaggedAt: record.flag?.from,
  }));
  const sums = rows.flatMap(({ playerId, record }) =>
    TABLES.flatMap((list) => {
      const score = scoreIn(record, list);
      return score ? { playerId, list, ...score, doublings: doublingsIn(record, list) } : [];
    }),
  );
  await insertAll(tx, players, rows);
  await insertAll(tx, scores, sums);
  await addMonths(tx, records);
}

/** All that ranking keeps of drill's log. */
export const scoresView: View = {
  name: 'scores',
  // Replay's checkpoints follow it too.
  version: 3,
  log: 'drill',
  tables: OWN_TABLES,

  async apply(tx, published) {
    const events = recordEvents(published);
    if (events.length === 0) return;
    const records = await takeRecords(tx, [...new Set(events.map(({ playerId }) => playerId))]);
    // A strike names only earlier versions, so the batch's answers can all go in first.
    await insertAll(tx, answers, events.filter(isRankedAnswer));
    await countActivity(tx, events);

    const toRefold = new Set<string>();
    for (const event of events) {
      const { playerId } = event;
      records.set(playerId, evolve(records.get(playerId) ?? NEW_RECORD, event));
      if (event.type === 'struck' || event.type === 'strikeUndone') {
        await (event.type === 'struck' ? applyStrike(tx, event) : undoStrike(tx, event));
        toRefold.add(playerId);
      } else if (event.type === 'erased') {
        for (const table of OWN_TABLES) await tx.delete(table).where(eq(table.playerId, playerId));
        records.delete(playerId);
      }
    }
    for (const [playerId, record] of records) {
      if (!toRefold.has(playerId)) continue;
      await tx.delete(monthlyScores).where(eq(monthlyScores.playerId, playerId));
      records.set(playerId, await refold(tx, playerId, record));
    }
    await saveRecords(tx, records);
  },
};

export async function recordOf(db: Db, playerId: string): Promise<PlayerRecord> {
  const [row] = await db.select().from(players).where(eq(players.playerId, playerId));
  return row?.record ?? NEW_RECORD;
}
