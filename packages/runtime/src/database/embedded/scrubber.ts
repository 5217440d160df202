import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as rest } from 'node:timers/promises';
import { SNAPSHOT_SCHEMAS } from '../../backup/embedded-snapshot';
import type { Logger } from '../../logger';
import type { Session } from './session';
import { scrubSteps } from './upkeep';

/** One scrub serves many erasures, and no player can keep the site scrubbing. */
const DELAY_MILLIS = 60 * 60_000;

/** Takes what was deleted out of the database's files: soon after it is asked to, or at a clean stop. */
export class Scrubber {
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;
  private stopping = false;
  /** Whether an earlier process left one undone. */
  private inherited: boolean;

  constructor(
    private readonly session: Session,
    /** An empty file, which is there while a scrub is owed. */
    private readonly marker: string,
    private readonly logger: Logger,
  ) {
    this.inherited = existsSync(marker);
  }

  /** Takes up one that is owed. Only a server lives long enough to. */
  resume(): void {
    if (this.inherited) this.schedule();
  }

  request(): void {
    writeFileSync(this.marker, '');
    this.schedule();
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.running;
    if (this.timer) await this.run();
    clearTimeout(this.timer);
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => void (this.running = this.run()), DELAY_MILLIS).unref();
  }

  private async run(): Promise<void> {
    const { session } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      for (const statements of await session.turn((client) => scrubSteps(client, this.inherited))) {
        const start = performance.now();
        await session.turn(async (client) => {
          // A scrub moves rows, and a backup finds them by their place.
          if ((await client.query(SNAPSHOT_SCHEMAS)).rows.length > 0) throw new Error('A backup is under way.');
          for (const statement of statements) await client.query(statement);
        });
        // Players are served between the steps.
        if (!this.stopping) await rest(performance.now() - start);
      }
      this.inherited = false;
      if (!this.timer) rmSync(this.marker, { force: true });
    } catch (err) {
      this.logger.warn({ err }, 'Erased data could not yet be scrubbed from the files');
      this.schedule();
    }
  }
}
