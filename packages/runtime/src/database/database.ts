import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { MigrationConfig } from 'drizzle-orm/migrator';
import type { PgColumn, PgDatabase, PgQueryResultHKT, PgTable } from 'drizzle-orm/pg-core';

/** Drizzle over either driver, or a transaction of it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** Whether other processes may write to it. */
  shared: boolean;
  migrate(config: MigrationConfig): Promise<void>;
  /** Fails unless it can take a write now. */
  ping(): Promise<void>;
  /** Has deleted rows taken out of its files soon. A PostgreSQL server's files are its operator's to look after. */
  scrub(): void;
  close(): Promise<void>;
}

export async function query<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

/** In an upsert, the value that was to be inserted. */
export function excluded(column: PgColumn): SQL {
  return sql`excluded.${sql.identifier(column.name)}`;
}

/** As `inArray`, with one parameter however many values there are. */
export function isAnyOf(column: PgColumn, values: string[]): SQL {
  return sql`${column} = any(${sql.param(values)}::${sql.raw(column.getSQLType())}[])`;
}

function asJson(column: PgColumn, value: unknown): unknown {
  if (value === null || column.getSQLType() !== 'bytea') return value;
  return `\\x${Buffer.from(column.mapToDriverValue(value) as Uint8Array).toString('hex')}`;
}

/**
 * An insert of any number of rows, as one JSON parameter: drizzle takes longer to bind a batch's values than PostgreSQL
 * to store them. The columns must hold bytes or what JSON can, and have no default that is an expression.
 */
export function insertRows<Table extends PgTable>(db: Db, table: Table, rows: Table['$inferInsert'][]) {
  const columns = Object.entries(getTableColumns(table));
  const named = rows.map((row: Record<string, unknown>) =>
    Object.fromEntries(
      columns.map(([key, column]) => [column.name, row[key] === undefined ? column.default : asJson(column, row[key])]),
    ),
  );
  const names = sql.raw(columns.map(([, { name }]) => `"${name}"`).join());
  return db
    .insert(table)
    .select(sql`select ${names} from json_populate_recordset(null::${table}, ${JSON.stringify(named)}::text::json)`);
}

/** The same, with no statement for no rows. */
export async function insertAll<Table extends PgTable>(db: Db, table: Table, rows: Table['$inferInsert'][]) {
  if (rows.length > 0) await insertRows(db, table, rows);
}
