import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { listed } from '@chessdrills/chess';
import { request } from '@chessdrills/ui/api/request';
import { counted, CountPipe } from '@chessdrills/ui/numbers/quantities';
import { DropZone } from '@chessdrills/ui/files/drop-zone';
import { query } from '@chessdrills/ui/remote/query';
import { PlayerActions } from '@chessdrills/ui/session/session.actions';
import { saveFile } from '@chessdrills/ui/files/save-file';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Store } from '@ngrx/store';
import { Task } from '../tasks/task';
import { Backup } from './backup';
import { EarlierResults } from './earlier-results';
import { EraseAll } from './erase-all';
import { injectIsEmpty } from './is-empty';
import { StorageStatus } from './storage-status';

@Component({
  selector: 'app-backup-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, DropZone, EarlierResults, EraseAll, Notice, StorageStatus],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Export and import</h1>
      <p class="soft">Your results live in this browser. A file keeps them safe, and carries them to another copy.</p>
    </div>
    <section class="card stack">
      <h2>Export</h2>
      <p>
        One file, with {{ progress.value()?.answers ?? 0 | count: 'result' }} and your reviewed games, cards,
        repertoires, positions and preferences.
      </p>
      @if (isEmpty() === false) {
        <app-storage-status />
      }
      <app-notice [failure]="exporting.failure()" />
      <button type="button" class="button primary" [attr.aria-disabled]="exporting.busy()" (click)="export()">
        Export to a file
      </button>
    </section>
    <section class="card stack">
      <h2>Import</h2>
      <app-drop-zone what="an exported file" accept=".json" [multiple]="false" (chosen)="import($event)">
        What is new in it is added. Nothing here is lost, or counted twice.
      </app-drop-zone>
      @if (importing.busy()) {
        <progress aria-label="Importing" [value]="fraction()"></progress>
      }
      <app-notice [failure]="importing.failure()" />
    </section>
    <section class="card stack">
      <h2>Missing earlier results?</h2>
      <app-earlier-results [isEmpty]="isEmpty() === true" />
    </section>
    <section class="card row apart">
      <div class="stack tight">
        <h2>Start afresh</h2>
        <p class="soft">Remove all that the app keeps in this browser.</p>
      </div>
      <app-erase-all />
    </section>
  `,
})
export default class BackupPage {
  private readonly backup = inject(Backup);
  private readonly store = inject(Store);
  protected readonly progress = query(() => request('GET /progress'));
  protected readonly isEmpty = injectIsEmpty();
  protected readonly exporting = new Task();
  protected readonly importing = new Task();
  protected readonly fraction = signal(0);

  protected export(): void {
    void this.exporting.run(async () => {
      const file = new Blob([JSON.stringify(await this.backup.export())], { type: 'application/json' });
      saveFile(file, `chessdrills-results-${new Date().toISOString().slice(0, 10)}.json`);
    });
  }

  protected import([file]: File[]): void {
    if (!file) return;
    void this.importing.run(async () => {
      const isNewDevice = this.progress.value()?.answers === 0;
      const { read, ...added } = await this.backup.import(file, (fraction) => this.fraction.set(fraction));
      if (isNewDevice) this.store.dispatch(PlayerActions.preferencesChanged({ change: read.preferences }));
      const news = Object.entries(added).filter(([, number]) => number > 0);
      const words = news.map(([things, number]) => counted(number, things.slice(0, -1)));
      return news.length > 0 ? `Imported ${listed(words)}.` : 'Everything in that file is here already.';
    });
  }
}
