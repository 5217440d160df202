import type { PGlite, QueryOptions, Results, Transaction } from '@electric-sql/pglite';
import type { Logger } from '../../logger';
import { CHANGES_CHANNEL } from '../changes';
import { isDiskFull, STATEMENT_MILLIS } from '../errors';
import type { Disk } from './disk';
import { Engine } from './engine';
import { checkpointIfDue, vacuumIfDue } from './upkeep';

/** Upkeep follows what is written and not the clock, so it keeps pace with any job and costs an idle site nothing. */
const UPKEEP_BYTES = 4 * 2 ** 20;
const READ_ONLY_CODE = '25006';

/**
 * The one connection to the embedded database, as Drizzle calls it. Before each turn it looks at the disk, starts
 * PostgreSQL again if it has crashed, and does the upkeep that is due.
 */
export class Session {
  /** Told which table has changed, or none after a start, as a crash may have lost some. */
  onChange?: (table?: string) => void;
  private engine = new Engine();
  private readOnly = false;
  private closed = false;
  private turns: Promise<unknown> = Promise.resolve();
  /** The engine's count of bytes when each kind of upkeep was last considered. */
  private keptAt = { log: 0, tables: 0 };

  constructor(
    private readonly directory: string,
    private readonly disk: Disk,
    private readonly logger: Logger,
  ) {}

  async start(): Promise<void> {
    this.engine = new Engine();
    this.readOnly = false;
    this.keptAt = { log: 0, tables: 0 };
    await this.explained(async () => {
      await this.engine.start(this.directory);
      await this.engine.client.listen(CHANGES_CHANNEL, (table) => this.onChange?.(table));
    });
    this.onChange?.();
  }

  query<Row>(text: string, params?: unknown[], options?: QueryOptions): Promise<Results<Row>> {
    return this.turn((client) => client.query<Row>(text, params, options));
  }

  transaction<T>(work: (tx: Pick<Transaction, 'query'>) => Promise<T>): Promise<T> {
    return this.turn((client) => client.transaction((tx) => this.inTransaction(tx, work)));
  }

  /** Runs work that has the database to itself. */
  turn<T>(work: (client: PGlite) => Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      if (this.closed) throw new Error('The database is closed.');
      await this.prepare();
      return this.explained(() => work(this.engine.client));
    });
  }

  close(): Promise<void> {
    return this.enqueue(() => {
      this.closed = true;
      return this.engine.close();
    });
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turns.then(work);
    this.turns = result.catch(() => undefined);
    return result;
  }

  private async prepare(): Promise<void> {
    if (this.engine.crash) await this.restart();
    if (!this.disk.isFull()) await this.keepUp();
    const full = this.disk.isFull();
    if (full === this.readOnly) return;
    await this.explained(() => this.engine.client.query(`set default_transaction_read_only = ${full}`));
    this.readOnly = full;
  }

  private async restart(): Promise<void> {
    // One try is made on a full disk too: it may bring reads back, and its checkpoint frees the log.
    if (!this.engine.started && this.disk.isFull()) throw this.disk.error();
    this.logger.error({ err: this.engine.crash }, 'Starting the embedded database again');
    await this.start().catch((err: unknown) => {
      if (isDiskFull(err)) throw err;
      // Waiting will not mend it, and a process that can serve nothing must not look alive.
      this.logger.fatal({ err }, 'The embedded database cannot be recovered');
      process.exit(1);
    });
  }

  private async keepUp(): Promise<void> {
    if (!this.isDue('tables')) return;
    const { client } = this.engine;
    for (const upkeep of [checkpointIfDue, vacuumIfDue]) {
      await this.explained(() => upkeep(client)).catch((err: unknown) =>
        this.logger.warn({ err }, 'Upkeep of the embedded database failed'),
      );
    }
  }

  private isDue(kind: keyof typeof this.keptAt): boolean {
    const { bytesWritten } = this.engine;
    if (bytesWritten - this.keptAt[kind] < UPKEEP_BYTES) return false;
    this.keptAt[kind] = bytesWritten;
    return true;
  }

  private async inTransaction<T>(tx: Transaction, work: (tx: Pick<Transaction, 'query'>) => Promise<T>): Promise<T> {
    let idle!: NodeJS.Timeout;
    // A transaction that waits for another statement would hold up the whole site for ever.
    const abandoned = new Promise<never>((_resolve, reject) => {
      idle = setTimeout(() => reject(new Error('A transaction was left idle, and is rolled back.')), STATEMENT_MILLIS);
    });
    const query = <Row>(text: string, params?: unknown[], options?: QueryOptions) =>
      this.explained(async () => {
        const result = await tx.query<Row>(text, params, options);
        // One transaction can write any amount of log.
        if (!this.readOnly && this.isDue('log')) await checkpointIfDue(tx);
        return result;
      }).finally(() => idle.refresh());
    return Promise.race([work({ query }), abandoned]).finally(() => clearTimeout(idle));
  }

  /** Gives every failure that comes of a full disk as that. */
  private async explained<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const { engine, disk } = this;
      const { code } = error as NodeJS.ErrnoException;
      if (engine.outOfSpace) disk.filled();
      else if (!((engine.crash || code === READ_ONLY_CODE) && (this.readOnly || disk.isFull()))) throw error;
      throw disk.error();
    } finally {
      this.engine.outOfSpace = false;
    }
  }
}
