import { inject, Injectable } from '@angular/core';
import { shuffled, type Checker, type Pool } from '@chessdrills/drills';
import { UnsearchableError } from '@chessdrills/engine';
import { ENGINE } from '@chessdrills/ui/engine/browser-engine';
import { setting } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { checkedGames, isRunningLow, uncheckedGames, withChecked } from './checked-games';

/** So that the engine stops soon after the player does, even if a kind of position is never found. */
const GAMES_PER_ASK = 8;

interface Demand {
  libraryId: string;
  checker: Checker;
  pool: Pool;
  gamesLeft: number;
}

/** Checks the sampled games of the library that is being played, a game at a time, and stores what it finds. */
@Injectable({ providedIn: 'root' })
export class BackgroundChecks {
  private readonly database = inject(DATABASE);
  private readonly engine = inject(ENGINE);
  private demand?: Demand;
  private isRunning = false;
  private failure?: Error;

  /** It replaces the demand before it. */
  ask(libraryId: string, checker: Checker, pool: Pool): void {
    this.demand = { libraryId, checker, pool, gamesLeft: GAMES_PER_ASK };
    if (!this.isRunning) void this.run();
  }

  /** Why the last run ended early, if it did. It is told once, so that the player can try again. */
  takeFailure(): Error | undefined {
    const { failure } = this;
    this.failure = undefined;
    return failure;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    try {
      while (this.demand && this.demand.gamesLeft-- > 0) {
        const { demand } = this;
        if (!(await this.checkGame(demand))) demand.gamesLeft = 0;
      }
    } catch (error) {
      this.failure = error instanceof Error ? error : new Error(String(error));
    } finally {
      this.isRunning = false;
    }
  }

  /** False if there is no need, or no game. */
  private async checkGame({ libraryId, checker, pool }: Demand): Promise<boolean> {
    const sample = await this.database.get('samples', libraryId);
    const asked = (await setting(this.database, 'asked')) ?? [];
    if (!sample || !isRunningLow(checkedGames(sample, checker), pool, asked)) return false;
    const [game] = shuffled(uncheckedGames(sample, checker), Math.random);
    if (!game) return false;
    const found = await checker.check(game, this.engine, Math.random).catch((error: unknown) => {
      if (error instanceof UnsearchableError) return [];
      throw error;
    });

    const { store, done } = this.database.transaction('samples', 'readwrite');
    const current = await store.get(libraryId);
    await Promise.all([done, current && store.put(withChecked(current, checker, { game, found }), libraryId)]);
    return true;
  }
}
