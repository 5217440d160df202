import { inject, Injectable } from '@angular/core';
import { resultsAfter } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { OtherTabs } from '../storage/other-tabs';
import { Registration } from '../site/registration';
import { PlayerHistory } from './player-history';

@Injectable({ providedIn: 'root' })
export class Results {
  private readonly database = inject(DATABASE);
  private readonly registration = inject(Registration);
  private read = { history: new PlayerHistory(), through: 0 };
  private turn: Promise<unknown> = Promise.resolve();

  constructor() {
    inject(OtherTabs).on('older results', () => this.startOver());
  }

  /** With all that is stored in it, by this tab or another. */
  history(): Promise<PlayerHistory> {
    const reading = this.turn.then(() => this.readOn());
    this.turn = reading.catch(() => undefined);
    return reading;
  }

  /** After an import, whose results may be older than those that were read. */
  startOver(): void {
    this.read = { history: new PlayerHistory(), through: 0 };
  }

  private async readOn(): Promise<PlayerHistory> {
    const { read } = this;
    const { stored, through } = await resultsAfter(this.database, read.through);
    for (const result of stored.sort((a, b) => a.result.time - b.result.time)) read.history.add(result);
    read.through = through;
    read.history.retired = this.registration.retired();
    return read.history;
  }
}
