import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { infrastructure } from './infrastructure';
import { startServer, type Server } from './server';
import { Visitor } from './visitor';

/** How many answers the model member really plays. */
export const MODEL_ANSWERS = 100;
const MODEL = `(select id::text from account.accounts where username = 'Model')`;
const COPIES = `(select id::text, username from account.accounts where username like 'Copy%')`;

/** A site on a PostgreSQL of its own. Playing a million answers would take hours, so one member's are copied in SQL. */
export class Club {
  private server?: Server;

  private constructor(
    readonly url: string,
    private readonly folder: string,
    private readonly database: pg.Client,
  ) {}

  static async with<T>(work: (club: Club) => Promise<T>): Promise<T> {
    const postgres = await infrastructure.startOwnPostgres();
    const folder = mkdtempSync(join(tmpdir(), 'chessdrills-bench-'));
    const database = new pg.Client(postgres.url);
    const club = new Club(postgres.url, folder, database);
    try {
      await database.connect();
      const model = await new Visitor((await club.start()).url).join('Model');
      for (let answers = 0; answers < MODEL_ANSWERS; answers++) await model.play(2);
      return await work(club);
    } finally {
      await club.stop();
      await database.end();
      await postgres.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Starts the server afresh. */
  async start(settings: Record<string, string> = {}): Promise<Server> {
    await this.stop();
    return (this.server = await startServer(this.folder, { DATABASE_URL: this.url, ...settings }));
  }

  async stop(): Promise<void> {
    await this.server?.stop();
    this.server = undefined;
  }

  async sql<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.database.query<Row>(text, values)).rows;
  }

  /** Brings the accounts, Copy1 and so on, up to a number. Each has a session whose token is its name. */
  async openAccounts(accounts: number): Promise<void> {
    await this.sql(
      `insert into account.accounts (id, username, name_key, password_hash, roles, simulated, preferences, created_at,
         version, published_version)
       select gen_random_uuid(), 'Copy' || n, 'copy' || n, password_hash, roles, simulated, preferences, created_at,
         version, published_version
       from account.accounts, generate_series(1, $1::int) n where username = 'Model' on conflict do nothing`,
      accounts,
    );
    await this.sql(
      `insert into account.sessions (token_hash, account_id, created_at, expires_at)
       select encode(sha256(username::bytea), 'hex'), id::uuid, now(), now() + interval '29 days'
       from ${COPIES} copies on conflict do nothing`,
    );
  }

  /** The same, with the events that make them members. */
  async enrol(members: number): Promise<void> {
    await this.openAccounts(members);
    for (const log of ['account', 'billing']) {
      await this.sql(
        `insert into ${log}.events (id, stream, version, type, data, metadata)
         select gen_random_uuid(), copies.id, version, type, data, metadata from ${log}.events, ${COPIES} copies
         where stream = ${MODEL} on conflict do nothing`,
      );
    }
  }

  /**
   * Appends the model's answers, with other times taken, to the streams of the copies whose names are like a pattern.
   * With a period, they are dated evenly over it.
   */
  async copyAnswers(
    rounds: { first: number; last: number },
    names = 'Copy%',
    period?: { start: number; millis: number },
  ) {
    const step = period && period.millis / (2 * MODEL_ANSWERS * rounds.last + 1);
    const time = period ? `(${period.start} + (version + shift) * ${step})::bigint` : `metadata->'time'`;
    await this.sql(
      `insert into drill.events (id, stream, version, type, data, metadata)
       select gen_random_uuid(), copies.id, version + shift, type,
         case when data ? 'millis' then data || jsonb_build_object('millis', 5000 + floor(random() * 20000)) else data end,
         metadata || jsonb_build_object('previousPublished', (metadata->>'previousPublished')::int + shift, 'time', ${time})
       from drill.events, ${COPIES} copies,
         (select (round - 1) * ${2 * MODEL_ANSWERS} as shift from generate_series($1::int, $2::int) round) rounds
       where stream = ${MODEL} and username like $3 order by shift, version`,
      rounds.first,
      rounds.last,
      names,
    );
  }

  /** Moves every reader to the end of drill's log, so that the live views take none of the machine. */
  async skipViews(): Promise<void> {
    for (const service of ['drill', 'ranking']) {
      await this.sql(
        `update ${service}.checkpoints set cursor = epoch || ':' || (select max(position) from drill.events)
         from drill.log_state where cursor like epoch || ':%'`,
      );
    }
  }

  /** Waits until the slowest views have every answer, whether they follow the log or Kafka. */
  async caughtUp(): Promise<void> {
    const behind = (service: string, view: string) =>
      `select 1 from (select stream, version from drill.events order by position desc limit 200) latest
       where not exists (select 1 from ${service}.view_progress applied
         where applied.view = '${view}' and applied.stream = latest.stream and applied.version >= latest.version)`;
    const views = [behind('ranking', 'scores'), behind('drill', 'progress')].join(' union ');
    while ((await this.sql(views)).length > 0) await setTimeout(50);
  }

  /** Waits until the running server's views have read every log to its end, and then tidies the tables. */
  async settle(): Promise<void> {
    const ends = ['account', 'billing', 'drill'].map(
      (log) => `select epoch, epoch || ':' || (select max(position) from ${log}.events) as last from ${log}.log_state`,
    );
    const readers = ['billing', 'drill', 'ranking'].map((service) => `select cursor from ${service}.checkpoints`);
    const behind = `select cursor from (${readers.join(' union ')}) readers, (${ends.join(' union ')}) ends
                    where cursor like epoch || ':%' and cursor <> last`;
    while ((await this.sql(behind)).length > 0) await setTimeout(500);
    await this.sql('vacuum analyze');
    await this.sql('checkpoint');
  }
}
