import { PGlite, type Extension } from '@electric-sql/pglite';
import fs from 'node:fs';
import { join } from 'node:path';

const SETTINGS = [
  'fsync=on',
  'wal_sync_method=fsync',
  // A recycled segment would keep its space, and the words of people who have since been erased.
  'wal_recycle=off',
  // Only until it has started. A start may make the log's next segment, and a full disk has no room to fill one.
  'wal_init_zero=off',
  // Nothing replicates it, so a table that is rewritten need not pass through the log.
  'wal_level=minimal',
  'max_wal_senders=0',
  // Its fallocate reserves nothing, so a full disk would show only after the commit.
  'file_extend_method=write_zeros',
  // Its timer would outlive a recovery that fails, and keep that run in memory.
  'log_startup_progress_interval=0',
];
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** The exit status by which PostgreSQL reports an ordinary SQL error to PGlite. */
const SQL_ERROR = 100;
/** Emscripten's numbers for ENOSPC and EDQUOT. */
const NO_SPACE = [51, 19];

interface Stream {
  nfd?: number;
  node: { mode: number };
  shared: { refcount?: number };
}

/** What we use of PGlite's internals. The version is pinned, and tests hold each use. */
interface Internals {
  FS: { streams: (Stream | null)[]; isDir(mode: number): boolean; unlink(path: string): void };
  NODEFS: {
    isWindows: boolean;
    tryFSOperation(operation: () => void): void;
    stream_ops: {
      fsync?: (stream: Stream) => number;
      write: (stream: Stream, buffer: Int8Array, offset: number, length: number, position: number) => number;
    };
  };
  _PostgresMainLoopOnce: () => void;
  _pq_buffer_remaining_data: () => number;
  _PostgresSendReadyForQueryIfNecessary: () => void;
  _pgl_pq_flush: () => void;
  stackRestore: (pointer: number) => void;
}

/** One run of PGlite, made to sync its writes and to fail when PostgreSQL crashes. */
export class Engine {
  client!: PGlite;
  started = false;
  bytesWritten = 0;
  /** Set when a write finds no space, for the caller to clear. */
  outOfSpace = false;
  /** Set once PostgreSQL has crashed. Every statement then fails with it. */
  crash?: Error;
  private internals?: Internals;
  private lastWords?: string;

  async start(directory: string): Promise<void> {
    // An extension gets in before PostgreSQL starts, so that what a recovery writes is synced too.
    const files: Extension = {
      name: 'files',
      setup: (_client, options: { preRun: unknown[] }) =>
        Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, this.watchFiles.bind(this)] } }),
    };
    const onStderr = (line: string) => {
      this.lastWords = /\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? this.lastWords;
      return false;
    };
    try {
      this.client = await PGlite.create(directory, { startParams: START_PARAMS, extensions: { files }, onStderr });
    } catch (cause) {
      throw this.giveUp('The embedded database did not start', cause);
    }
    this.watchCrashes(this.client.Module);
    await this.removeSpareSegments(directory);
    await this.client.query('set wal_init_zero = on');
    this.started = true;
  }

  async close(): Promise<void> {
    if (!this.crash) await this.client.close();
  }

  /** Removes the log's unused segments: one that the start left hollow, or recycled ones. No checkpoint would. */
  private async removeSpareSegments(directory: string): Promise<void> {
    const { rows } = await this.client.query<{ name: string }>(
      'select pg_walfile_name(pg_current_wal_insert_lsn()) as name',
    );
    for (const name of fs.readdirSync(join(directory, 'pg_wal'))) {
      if (/^[0-9A-F]{24}$/.test(name) && rows.some((current) => name > current.name))
        this.internals?.FS.unlink(`${PGlite.paths.PGDATA}/pg_wal/${name}`);
    }
  }

  private watchFiles(internals: Internals): void {
    this.internals = internals;
    const { FS, NODEFS } = internals;
    const watched = <T>(operation: () => T): T => {
      try {
        return operation();
      } catch (error) {
        if (NO_SPACE.includes((error as { errno: number }).errno)) this.outOfSpace = true;
        throw error;
      }
    };
    const { write } = NODEFS.stream_ops;
    NODEFS.stream_ops.write = (stream, buffer, offset, length, position) => {
      const written = watched(() => write(stream, buffer, offset, length, position));
      if (written < length) this.outOfSpace = true;
      this.bytesWritten += written;
      return written;
    };
    // PGlite's own file system ignores fsync.
    NODEFS.stream_ops.fsync = ({ nfd, node }) => {
      // Windows cannot sync a directory.
      if (nfd !== undefined && !(NODEFS.isWindows && FS.isDir(node.mode)))
        watched(() => NODEFS.tryFSOperation(() => fs.fsyncSync(nfd)));
      return 0;
    };
  }

  /** PGlite ignores a crash and calls PostgreSQL again, for ever. So each call that it would make next throws. */
  private watchCrashes(internals: Internals): void {
    const step = internals._PostgresMainLoopOnce;
    internals._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (cause) {
        if ((cause as { status?: number }).status === SQL_ERROR) throw cause;
        const crash = this.giveUp('The embedded database crashed', cause);
        const fail = () => {
          throw crash;
        };
        internals.stackRestore = internals._pq_buffer_remaining_data = internals._PostgresMainLoopOnce = fail;
        internals._PostgresSendReadyForQueryIfNecessary = internals._pgl_pq_flush = fail;
      }
    };
  }

  private giveUp(what: string, cause: unknown): Error {
    // An open descriptor would keep a deleted file's space.
    const open = this.internals?.FS.streams.filter((stream) => stream?.shared.refcount) ?? [];
    for (const descriptor of new Set(open.map((stream) => stream?.nfd))) if (descriptor) fs.closeSync(descriptor);
    const why = this.lastWords ?? (cause as Error).message;
    // PostgreSQL's code for a crash, which tells callers that the same work may succeed later.
    return (this.crash = Object.assign(new Error(`${what}: ${why}`), { code: '57P02' }));
  }
}
