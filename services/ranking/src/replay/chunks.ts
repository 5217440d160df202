import { ListReplayRowsResponse, type ReplayRow } from '@chessdrills/contracts/ranking';
import type { Db } from '@chessdrills/runtime';
import { and, between, eq } from 'drizzle-orm';
import type { Table } from '../domain/tables';
import { replayChunks } from '../schema';
import type { StoredRow } from './task';

const CHUNK = 200;

export async function saveRows(tx: Db, replayId: string, tables: [Table, StoredRow[]][]): Promise<void> {
  const chunks = tables.flatMap(([table, rows]) =>
    Array.from({ length: Math.ceil(rows.length / CHUNK) }, (_, number) => {
      const page = ListReplayRowsResponse.fromPartial({ rows: rows.slice(number * CHUNK, (number + 1) * CHUNK) });
      return { replayId, table, number, rows: ListReplayRowsResponse.encode(page).finish() };
    }),
  );
  if (chunks.length > 0) await tx.insert(replayChunks).values(chunks);
}

export async function readRows(
  db: Db,
  replayId: string,
  table: Table,
  offset: number,
  size: number,
): Promise<ReplayRow[]> {
  const [first, last] = [Math.floor(offset / CHUNK), Math.floor((offset + size - 1) / CHUNK)];
  const chunks = await db
    .select()
    .from(replayChunks)
    .where(
      and(
        eq(replayChunks.replayId, replayId),
        eq(replayChunks.table, table),
        between(replayChunks.number, first, last),
      ),
    )
    .orderBy(replayChunks.number);
  const start = offset - first * CHUNK;
  return chunks.flatMap(({ rows }) => ListReplayRowsResponse.decode(rows).rows).slice(start, start + size);
}
