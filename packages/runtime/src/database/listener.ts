import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { pause } from '../background';
import { CHANGES_CHANNEL, type TableChanges } from './changes';

const POLL_MILLIS = 100;
const PROBE_MILLIS = 10_000;
const RECONNECT_MILLIS = 1_000;

const ignore = () => undefined;

/**
 * Hears PostgreSQL's notifications on a connection of its own. A connection can go deaf without ending, and one through
 * a pooler may never hear, so it is sent probes. Unless they arrive, every table counts as changed ten times a second.
 */
export class Listener {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  private polling?: NodeJS.Timeout;

  constructor(
    private readonly connection: pg.ClientConfig,
    private readonly pool: pg.Pool,
    private readonly changes: TableChanges,
  ) {}

  start(): void {
    this.running ??= this.run(this.stopping.signal);
  }

  stop(): void {
    this.stopping.abort();
    clearInterval(this.polling);
  }

  private async run(signal: AbortSignal): Promise<void> {
    this.startPolling();
    while (!signal.aborted) {
      await this.listenUntilDeaf(signal).catch(ignore);
      if (!signal.aborted) this.startPolling();
      await pause(RECONNECT_MILLIS, signal);
    }
  }

  private async listenUntilDeaf(stopping: AbortSignal): Promise<void> {
    const ended = new AbortController();
    const end = () => ended.abort();
    const probes = `chessdrills_probe_${randomUUID().replaceAll('-', '')}`;
    const client = new pg.Client(this.connection).on('error', end).on('end', end);
    let heard = true;
    client.on('notification', ({ channel, payload }) => {
      if (channel !== probes) return this.changes.announce(payload);
      heard = true;
      this.stopPolling();
    });
    stopping.addEventListener('abort', end);
    // With its socket gone, whatever is in hand fails at once, even if the server is frozen.
    ended.signal.addEventListener('abort', () => client.connection.stream.destroy());
    try {
      await client.connect();
      await client.query(`listen ${CHANGES_CHANNEL}; listen ${probes}`);
      while (heard && !ended.signal.aborted) {
        heard = false;
        this.pool.query(`notify ${probes}`).catch(ignore);
        await pause(PROBE_MILLIS, ended.signal);
      }
    } finally {
      stopping.removeEventListener('abort', end);
      void client.end().catch(ignore);
      end();
    }
  }

  private startPolling(): void {
    this.polling ??= setInterval(() => this.changes.announce(), POLL_MILLIS).unref();
  }

  private stopPolling(): void {
    if (!this.polling) return;
    clearInterval(this.polling);
    this.polling = undefined;
    // For what changed between the last poll and the start of listening.
    this.changes.announce();
  }
}
