import { inject, Injectable } from '@angular/core';
import { resultsAfter } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../shared/database';
import { OtherTabs } from '../shared/other-tabs';
import { Registration } from '../site/registration';
import { Ledger } from './ledger';

@Injectable({ providedIn: 'root' })
export class Results {
  private readonly database = inject(DATABASE);
  private readonly registration = inject(Registration);
  private read = { ledger: new Ledger(), through: 0 };
  private turn: Promise<unknown> = Promise.resolve();

  constructor() {
    inject(OtherTabs).on('older results', () => this.startOver());
  }

  /** With all that is stored in it, by this tab or another. */
  ledger(): Promise<Ledger> {
    const reading = this.turn.then(() => this.readOn());
    this.turn = reading.catch(() => undefined);
    return reading;
  }

  /** After an import, whose results may be older than those that were read. */
  startOver(): void {
    this.read = { ledger: new Ledger(), through: 0 };
  }

  private async readOn(): Promise<Ledger> {
    const { read } = this;
    const { stored, through } = await resultsAfter(this.database, read.through);
    for (const result of stored.sort((a, b) => a.result.time - b.result.time)) read.ledger.add(result);
    read.through = through;
    read.ledger.retired = this.registration.retired();
    return read.ledger;
  }
}
