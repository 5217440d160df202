import { present } from '@chessdrills/contracts/present';
import { randomBytes } from 'node:crypto';
import type { Config } from './config';
import type { Database } from './database/database';
import { openDatabase } from './database/open';
import type { Kurrent } from './events/kurrent-store';
import { SqlEventStore } from './events/sql-store';
import type { EventStore } from './events/store';
import type { Service } from './service';

type Log = NonNullable<Service['log']>;

const WHERE = { sql: 'the SQL database', kurrentdb: 'KurrentDB' };

/** The database and the event store that the settings name. */
export class Storage {
  private constructor(
    readonly database: Database,
    private readonly kurrent?: Kurrent,
  ) {}

  static async open(config: Config, application?: string): Promise<Storage> {
    const database = await openDatabase(config, application);
    if (!config.KURRENTDB_URL) return new Storage(database);
    try {
      const { openKurrent } = await import('./events/kurrent-store');
      return new Storage(database, await openKurrent(config.KURRENTDB_URL));
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  get storeKind(): keyof typeof WHERE {
    return this.kurrent ? 'kurrentdb' : 'sql';
  }

  eventStore(service: string, { events }: Log): EventStore {
    return this.kurrent?.store(service) ?? new SqlEventStore(this.database, events);
  }

  /** Returns the log's epoch, starting one if it has none. Refuses a store other than the one that holds its events. */
  async epochOf({ state }: Log): Promise<string> {
    const { db } = this.database;
    // A backup must need no write, as its disk may be full.
    if ((await db.$count(state)) === 0)
      await db.insert(state).values({ epoch: newEpoch(), store: this.storeKind }).onConflictDoNothing();
    const { epoch, store } = present((await db.select().from(state))[0]);
    if (store === 'restoring')
      throw new Error('A restore into this database did not finish. Empty it and restore again.');
    if (store !== this.storeKind) {
      throw new Error(
        `This site's events are in ${WHERE[store]}, but KURRENTDB_URL says otherwise. Back up and restore to move them.`,
      );
    }
    return epoch;
  }

  async ping(): Promise<void> {
    await Promise.all([this.database.ping(), this.kurrent?.ping()]);
  }

  async close(): Promise<void> {
    await this.kurrent?.close();
    await this.database.close();
  }
}

export function newEpoch(): string {
  return randomBytes(4).toString('hex');
}
