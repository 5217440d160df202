import { excluded, insertRows, isAnyOf, type Db, type View } from '@chessdrills/runtime';
import { eq, getTableColumns, sql, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { isDeepStrictEqual } from 'node:util';
import { evolve, isRankedAnswer, NEW_RECORD, type PlayerRecord } from '../domain/record';
import { doublingsIn } from '../domain/resets';
import { scoreIn } from '../domain/scores';
import { TABLES, type Table } from '../domain/tables';
import { activity, answers, monthlyScores, players, scores, strikes } from '../schema';
import { countActivity } from './activity';
import { addMonths } from './monthly-scores';
import { recordEvents } from './record-events';
import { applyStrike, refold, undoStrike } from './strikes';

const OWN_TABLES = [players, scores, monthlyScores, answers, strikes, activity];

type Records = Map<string, PlayerRecord>;
type Write = SQLWrapper | undefined;

/** Their months start empty, and are added on. */
async function readRecords(tx: Db, playerIds: string[]): Promise<Records> {
  const { playerId, record } = players;
  const rows = await tx.select({ playerId, record }).from(players).where(isAnyOf(playerId, playerIds));
  const saved = new Map(rows.map(({ playerId, record }) => [playerId, record]));
  return new Map(playerIds.map((playerId) => [playerId, { ...(saved.get(playerId) ?? NEW_RECORD), months: {} }]));
}

/** Sends writes to different tables as one statement. */
async function writeAll(tx: Db, writes: Write[]): Promise<void> {
  const parts = writes
    .filter((write) => write !== undefined)
    .map((write, index) => sql`${sql.raw(`write${index}`)} as (${write.getSQL()})`);
  if (parts.length > 0) await tx.execute(sql`with ${sql.join(parts, sql`, `)} select`);
}

const replacing = (columns: Record<string, PgColumn>) =>
  Object.fromEntries(Object.entries(columns).map(([key, column]) => [key, excluded(column)]));

function savePlayers(tx: Db, records: Records): Write {
  const rows = [...records].map(([playerId, record]) => ({
    playerId,
    record: { ...record, months: undefined },
    unlisted: record.unlisted,
    flaggedAt: record.flag?.from,
  }));
  if (rows.length === 0) return undefined;
  const { playerId, ...rest } = getTableColumns(players);
  return insertRows(tx, players, rows).onConflictDoUpdate({ target: playerId, set: replacing(rest) });
}

function sumsIn(record: PlayerRecord | undefined, list: Table) {
  const score = record && scoreIn(record, list);
  return score && { ...score, doublings: doublingsIn(record, list) };
}

/** Writes only the sums that differ from those stored, as each row is in the index of its table's order. */
function saveSums(tx: Db, records: Records, stored: Records): Write {
  const rows = [...records].flatMap(([playerId, record]) =>
    TABLES.flatMap((list) => {
      const sums = sumsIn(record, list);
      return sums && !isDeepStrictEqual(sums, sumsIn(stored.get(playerId), list)) ? { playerId, list, ...sums } : [];
    }),
  );
  if (rows.length === 0) return undefined;
  const { playerId, list, ...rest } = getTableColumns(scores);
  return insertRows(tx, scores, rows).onConflictDoUpdate({ target: [playerId, list], set: replacing(rest) });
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
    const stored = await readRecords(tx, [...new Set(events.map(({ playerId }) => playerId))]);
    const records = new Map(stored);
    const ranked = events.filter(isRankedAnswer);
    const unsent = [ranked.length > 0 ? insertRows(tx, answers, ranked) : undefined, countActivity(tx, events)];

    // Only these events can take sums away. The usual batch has none, and is one read and one write.
    const losing = events.filter(({ type }) => ['reset', 'struck', 'strikeUndone', 'erased'].includes(type));
    if (losing.length > 0) {
      const playerIds = losing.map(({ playerId }) => playerId);
      // A strike names only earlier versions, so the batch's answers can all go in first.
      await writeAll(tx, [...unsent.splice(0), tx.delete(scores).where(isAnyOf(scores.playerId, playerIds))]);
      for (const playerId of playerIds) stored.delete(playerId);
    }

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
    await writeAll(tx, [...unsent, savePlayers(tx, records), saveSums(tx, records, stored), addMonths(tx, records)]);
  },
};

export async function recordOf(db: Db, playerId: string): Promise<PlayerRecord> {
  const [row] = await db.select().from(players).where(eq(players.playerId, playerId));
  return row?.record ?? NEW_RECORD;
}
