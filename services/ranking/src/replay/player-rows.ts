import type { Db } from '@chessdrills/runtime';
import { count, inArray } from 'drizzle-orm';
import type { MonthScores } from '../domain/months';
import { NEW_RECORD, type PlayerRecord } from '../domain/record';
import { doublingsIn } from '../domain/resets';
import { scoreIn, type Score } from '../domain/scores';
import { TABLES, type Table } from '../domain/tables';
import { answers, members, monthlyScores, players, scores, suspensions } from '../schema';

/** What the views hold of one player, or should. */
export interface PlayerRows {
  record: PlayerRecord;
  scores: Partial<Record<Table, Score & { doublings: number }>>;
  months: MonthScores;
  unlisted: boolean;
  flagged: boolean;
  answers: number;
  memberUntil: number | undefined;
  suspended: boolean;
}

export function rowsFrom(
  record: PlayerRecord,
  rest: Pick<PlayerRows, 'answers' | 'memberUntil' | 'suspended'>,
): PlayerRows {
  const sums = TABLES.map((table) => {
    const score = scoreIn(record, table);
    return [table, score && { ...score, doublings: doublingsIn(record, table) }] as const;
  });
  const { months = {}, unlisted, flag } = record;
  return { record, scores: Object.fromEntries(sums), months, unlisted, flagged: flag !== null, ...rest };
}

/** Everyone of whom a live view holds anything. */
export async function livePlayers(db: Db): Promise<string[]> {
  const ids: string[][] = [];
  for (const table of [players, scores, monthlyScores, members, suspensions]) {
    ids.push((await db.selectDistinct({ id: table.playerId }).from(table)).map(({ id }) => id));
  }
  return ids.flat();
}

export async function liveRows(db: Db, ids: string[]): Promise<(playerId: string) => PlayerRows> {
  const held = new Map<string, PlayerRows>();
  const of = (playerId: string) => {
    const rows = held.get(playerId) ?? rowsFrom(NEW_RECORD, { answers: 0, memberUntil: undefined, suspended: false });
    held.set(playerId, rows);
    return rows;
  };
  for (const { playerId, record, unlisted, flaggedAt } of await db
    .select()
    .from(players)
    .where(inArray(players.playerId, ids))) {
    Object.assign(of(playerId), { record, unlisted, flagged: flaggedAt !== null });
  }
  for (const row of await db.select().from(scores).where(inArray(scores.playerId, ids))) {
    of(row.playerId).scores[row.list] = row;
  }
  for (const row of await db.select().from(monthlyScores).where(inArray(monthlyScores.playerId, ids))) {
    (of(row.playerId).months[row.month] ??= {})[row.list] = row;
  }
  for (const { playerId, until } of await db.select().from(members).where(inArray(members.playerId, ids))) {
    of(playerId).memberUntil = until?.getTime() ?? Infinity;
  }
  for (const { playerId } of await db.select().from(suspensions).where(inArray(suspensions.playerId, ids))) {
    of(playerId).suspended = true;
  }
  const counted = db.select({ playerId: answers.playerId, count: count() }).from(answers);
  for (const row of await counted.where(inArray(answers.playerId, ids)).groupBy(answers.playerId)) {
    of(row.playerId).answers = row.count;
  }
  return of;
}
