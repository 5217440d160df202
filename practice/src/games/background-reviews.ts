import { inject, Injectable, signal } from '@angular/core';
import { EngineFailure, UciEngine } from '@chessdrills/engine';
import { Changes } from '@chessdrills/ui/api/changes';
import type { Failure } from '@chessdrills/ui/api/failure';
import { ENGINE_LAUNCH } from '@chessdrills/ui/engine/browser-engine';
import { failureOf } from '../backend/failure';
import { OtherTabs } from '../storage/other-tabs';
import { inOneTab } from '../tasks/in-one-tab';
import { reviewWaiting, type ReviewQueue } from './review-waiting';
import { StoredGames } from './stored-games';

const LOCK = 'chess-drills-reviews';
const RETRY_MILLIS = 60_000;
const NO_ROOM =
  'This device’s storage is full, so the reviews have stopped. Your games are safe. Remove a library or free some space, and they go on.';

/** Reviews the games that wait, whichever page is open. */
@Injectable({ providedIn: 'root' })
export class BackgroundReviews {
  private readonly games = inject(StoredGames);
  private readonly changes = inject(Changes);
  /** Its own, so that no drill or board waits behind a review. */
  private readonly engine = new UciEngine(inject(ENGINE_LAUNCH));
  private isWanted = false;
  private isRunning = false;
  private retry?: ReturnType<typeof setTimeout>;
  isEngineDown = false;
  /** Why the reviews have stopped, if the engine is not the cause. */
  readonly failure = signal<Failure | null>(null);

  private readonly queue: ReviewQueue = {
    newestWaiting: () => this.games.newestWaiting(),
    finish: async (game) => {
      await this.games.finish(game);
      this.note();
    },
  };

  constructor() {
    // So that this tab goes on if that one is closed.
    inject(OtherTabs).on('games', () => this.resume(false));
  }

  resume(takesOver = !document.hidden): void {
    this.isWanted = true;
    if (!this.isRunning) void this.run(takesOver);
  }

  private async run(takesOver: boolean): Promise<void> {
    clearTimeout(this.retry);
    this.isRunning = true;
    try {
      while (this.isWanted) {
        this.isWanted = false;
        if (await this.games.newestWaiting()) {
          await inOneTab(LOCK, (lost) => reviewWaiting(this.queue, this.engine, lost), takesOver);
        }
      }
      if (this.isEngineDown || this.failure()) this.note();
    } catch (error) {
      this.note(error);
      this.retry = setTimeout(() => this.resume(false), RETRY_MILLIS);
    } finally {
      this.isRunning = false;
    }
  }

  private note(error?: unknown): void {
    this.isEngineDown = error instanceof EngineFailure;
    const failure = error && !this.isEngineDown ? failureOf(error) : null;
    this.failure.set(failure?.reason === 'STORAGE_FULL' ? { ...failure, detail: NO_ROOM } : failure);
    this.changes.announce('games');
  }
}
