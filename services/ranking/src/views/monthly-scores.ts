import { excluded, insertRows, type Db } from '@chessdrills/runtime';
import { sql, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { PlayerRecord } from '../domain/record';
import { TABLES } from '../domain/tables';
import { monthlyScores } from '../schema';

const added = (column: PgColumn) => sql`${column} + ${excluded(column)}`;

/** The statement that adds the records' months to what is stored, so that an answer's cost does not grow with its player's past. */
export function addMonths(tx: Db, records: Map<string, PlayerRecord>): SQLWrapper | undefined {
  const rows = [...records].flatMap(([playerId, { months = {} }]) =>
    Object.entries(months).flatMap(([month, tables]) =>
      TABLES.flatMap((list) => (tables[list] ? { playerId, month, list, ...tables[list] } : [])),
    ),
  );
  if (rows.length === 0) return undefined;
  const { playerId, month, list, answers, millis, error, points, reachedAt } = monthlyScores;
  return insertRows(tx, monthlyScores, rows).onConflictDoUpdate({
    target: [playerId, month, list],
    set: {
      answers: added(answers),
      millis: added(millis),
      error: added(error),
      points: added(points),
      reachedAt: excluded(reachedAt),
    },
  });
}
