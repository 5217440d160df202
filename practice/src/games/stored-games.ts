import { inject, Injectable } from '@angular/core';
import type { StoredGame } from '@chessdrills/ui/practice-data/own-games';
import { DATABASE } from '../storage/database';
import { newestFirst } from './records';

/** The player's own games on this device, with their sources, reviews and cards. */
@Injectable({ providedIn: 'root' })
export class StoredGames {
  private readonly database = inject(DATABASE);

  /** Newest first, reviewed or not. */
  async all(): Promise<StoredGame[]> {
    return (await this.database.getAll('games')).sort(newestFirst);
  }
}
