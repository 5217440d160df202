// The driver is node-postgres. postgres.js 3.4 ends the process when a connection dies inside a transaction.
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { TableChanges } from './changes';
import type { Database } from './database';
import { isDatabaseDown, STATEMENT_MILLIS } from './errors';
import { Listener } from './listener';

const CONNECT_MILLIS = 5_000;

/** A lost connection also fails the query that meets it, which is where it is handled. */
const ignore = () => undefined;

/** `application` is the name that PostgreSQL shows for the connections. */
export async function openPostgres(url: string, application: string): Promise<Database> {
  const address = new URL(url);
  // A name in the URL would win over ours.
  address.searchParams.delete('application_name');
  const connection = { connectionString: address.href, connectionTimeoutMillis: CONNECT_MILLIS, keepAlive: true };
  const pool = new pg.Pool({
    ...connection,
    application_name: application,
    // A running server always holds one, by which a restore sees it.
    min: 1,
    statement_timeout: STATEMENT_MILLIS,
    query_timeout: STATEMENT_MILLIS + CONNECT_MILLIS,
    // A frozen process must not hold the append lock for ever.
    idle_in_transaction_session_timeout: STATEMENT_MILLIS,
  });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use PostgreSQL at ${address.host}: ${message || code}`, { cause: error });
  }

  const db = drizzle(pool);
  // Drizzle's own never gives the connection back if BEGIN fails, and a few outages would empty the pool.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    try {
      const result = await drizzle(client).transaction(work, config);
      client.release();
      return result;
    } catch (error) {
      client.release(isDatabaseDown(error));
      throw error;
    }
  };

  const changes = new TableChanges(db, () => listener.start());
  const listener: Listener = new Listener(
    { ...connection, application_name: application, query_timeout: CONNECT_MILLIS },
    pool,
    changes,
  );

  return {
    db,
    shared: true,
    async migrate(config) {
      // Replicas that start together take turns. The lock ends with its connection.
      const client = new pg.Client(connection).on('error', ignore);
      try {
        await client.connect();
        await client.query(`select pg_advisory_lock(hashtext('chessdrills migrations'))`);
        await migrate(drizzle(client), config);
      } finally {
        await client.end();
      }
    },
    ping: async () => void (await pool.query('select 1')),
    scrub: ignore,
    close() {
      listener.stop();
      changes.close();
      return pool.end();
    },
  };
}
