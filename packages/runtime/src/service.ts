import type { PgTable } from 'drizzle-orm/pg-core';
import type { Readable } from 'node:stream';
import type { Background } from './background';
import type { AutomaticBackups } from './backup/automatic-backups';
import type { Clock } from './clock';
import type { Config, ServiceSettings } from './config';
import type { Db } from './database/database';
import type { Publication } from './events/log';
import type { EventStore } from './events/store';
import type { EventsTable, LogStateTable } from './events/tables';
import type { Clients, ServiceName } from './grpc/clients';
import type { InternalServer } from './grpc/server';
import type { TokenVerifier } from './grpc/tokens';
import type { JobQueue } from './jobs/queue';
import type { JobsTable } from './jobs/table';
import type { Logger } from './logger';
import type { Metrics } from './metrics';
import type { Rates } from './rates';
import type { ReceiptsTable } from './receipts';
import type { ViewTables } from './views/tables';
import type { View } from './views/view';

/** What a process shares among everything that it runs. */
export interface ProcessContext {
  config: Config;
  clock: Clock;
  logger: Logger;
  clients: Clients;
  tokens: TokenVerifier;
  background: Background;
  metrics: Metrics;
  rates: Rates;
  isReady: () => Promise<boolean>;
  /** Whether this one process runs every service and the gateway. */
  isWholeSite: boolean;
}

export interface ServiceContext extends ProcessContext {
  db: Db;
  server: Pick<InternalServer, 'add'>;
  /** Call it after deleting a person's data, to have that taken out of the database's files too. */
  scrub: () => void;
  /** Of the whole site. There is no folder if automatic backups are off. */
  backups: { folder?: AutomaticBackups; text: () => Readable };
  /** The service's own log. */
  store: () => EventStore;
  /** The service's own queue. */
  jobs: () => JobQueue;
  /** Brings one stream of one of the service's views up to date. */
  catchUp: (view: View, stream: string, signal?: AbortSignal) => Promise<void>;
  /** Call it before reading a view across players. It refuses while the view is filling from empty. */
  whenFilled: (view: View) => Promise<void>;
}

/** Up to about a megabyte of a file. Consecutive pieces with one name are joined. */
export interface FilePiece {
  /** A path in the download, such as `account.json`. Never a user's text. */
  file: string;
  text: string;
  /** Left out of the last piece. */
  nextPageToken?: string;
}

/** A service's entry point: what it owns, and how it starts. */
export interface Service {
  /** Also the name of its schema and of its log. */
  name: ServiceName;
  /** Their values reach `start` in its `config`. */
  settings?: ServiceSettings;
  log?: Publication & {
    events: EventsTable;
    state: LogStateTable;
    /** A sentence for a member's timeline. An event that has none is also kept out of their data download. */
    describe?: (event: never) => string | undefined;
  };
  /** Tables that no log can give back, each after those that it refers to. */
  records: PgTable[];
  receipts: ReceiptsTable;
  jobs?: JobsTable;
  views?: ViewTables & { all: View[] };
  /** What the records hold of a person, a piece at a time, for their data download. The first token is empty. */
  personalRecords?(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined>;
  start(context: ServiceContext): void | Promise<void>;
}
