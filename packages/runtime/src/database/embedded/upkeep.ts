// PGlite has no checkpointer and no autovacuum. These statements do their work.
import type { Transaction } from '@electric-sql/pglite';

const MB = 2 ** 20;
/** With the segments at either end, the log stays within about twice this. */
const CHECKPOINT_BYTES = 32 * MB;
/** A vacuum blocks the thread, so a large table gets many short ones. */
const MOST_ROWS_A_VACUUM = 50_000;
/** A larger table would block the thread for seconds. */
const LARGEST_REWRITE_BYTES = 16 * MB;

type Client = Pick<Transaction, 'query'>;

/** The counts of changed rows are otherwise up to a second behind. */
const FLUSH_COUNTS = 'select pg_stat_force_next_flush()';

export async function checkpointIfDue(client: Client): Promise<void> {
  const { rows } = await client.query(
    `select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn >= ${CHECKPOINT_BYTES}`,
  );
  if (rows.length > 0) await client.query('checkpoint');
}

/** Vacuums or analyses the tables that are due, by much the same rules as autovacuum. */
export async function vacuumIfDue(client: Client): Promise<void> {
  await client.query(FLUSH_COUNTS);
  const { rows } = await client.query<{ name: string; vacuum: boolean; analyze: boolean }>(
    `select * from (
       select oid::regclass::text as name,
         pg_stat_get_dead_tuples(oid) > least(500 + 0.2 * reltuples, ${MOST_ROWS_A_VACUUM})
           or pg_stat_get_ins_since_vacuum(oid) > ${MOST_ROWS_A_VACUUM}
           or age(relfrozenxid) > 200000000 as vacuum,
         relkind = 'r' and relnamespace <> 'pg_catalog'::regnamespace
           and pg_stat_get_mod_since_analyze(oid) > 500 + 0.2 * reltuples as analyze
       from pg_class where relkind in ('r', 't')
     ) tables where tables.vacuum or tables.analyze`,
  );
  for (const { name, vacuum, analyze } of rows) {
    if (vacuum) await client.query(`vacuum ${name}`);
    if (analyze) await client.query(`analyze ${name}`);
  }
}

/**
 * Steps that take deleted rows out of the files. A vacuum only marks their space as free, and they are also in the
 * log and in the planner's samples. The counts of changes do not outlast a crash, so `all` passes over no table.
 */
export async function scrubSteps(client: Client, all: boolean): Promise<string[][]> {
  await client.query(FLUSH_COUNTS);
  const { rows } = await client.query<{ id: number; name: string; small: boolean }>(
    `select relid as id, relid::regclass::text as name, pg_total_relation_size(relid) <= ${LARGEST_REWRITE_BYTES} as small
     from pg_stat_user_tables where ${all} or n_tup_del + n_tup_upd > 0`,
  );
  return [
    ...rows.map(({ id, name, small }) => [
      // An analysis keeps the old samples of a table that is now empty.
      `delete from pg_statistic where starelid = ${id}`,
      `vacuum (analyze, full ${small}) ${name}`,
    ]),
    ['vacuum full pg_statistic', 'select pg_switch_wal()', 'checkpoint'],
  ];
}
