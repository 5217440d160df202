import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import type { IssuedKey, NewKey } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { IssuedKeyCard } from '../keys/issued-key-card';
import { KeyTable } from '../keys/key-table';
import { PRACTICE_DOWNLOAD, PRACTICE_PAGE } from '@chessdrills/content/practice-addresses';
import { Change } from '@chessdrills/ui/remote/change';
import { query } from '@chessdrills/ui/remote/query';
import { Notice } from '@chessdrills/ui/notice/notice';

/** The way to the practice app, and the keys of the copies that are the player's. */
@Component({
  selector: 'app-practice-copies',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [IssuedKeyCard, KeyTable, Notice],
  template: `
    <section class="card stack" aria-labelledby="practice-app">
      <div class="stack tight">
        <h2 id="practice-app">Practice app</h2>
        <p class="soft">Every drill, with no network. A key puts your name and rank in a copy.</p>
      </div>
      <div class="row">
        <a class="button compact" download [href]="download">Download</a>
        <a class="button compact" [href]="page">Open, or install on a phone</a>
        <button type="button" class="button compact" [attr.aria-disabled]="change.busy()" (click)="issue()">
          Get a key
        </button>
      </div>
      <app-notice [failure]="change.failure()" />
      @if (issued(); as issued) {
        <app-issued-key-card [issued]="issued"
          ><p>In the app, choose Join, then “I have a key”.</p></app-issued-key-card
        >
      }
      @if (keys().length > 0) {
        <app-key-table
          brief
          [keys]="keys()"
          [allowed]="['app']"
          (revoked)="$event === issued()?.key?.id && issued.set(null)"
        />
      }
    </section>
  `,
})
export class PracticeCopies {
  private readonly own = query(() => request('GET /keys'));
  protected readonly keys = computed(() => this.own.value()?.keys.filter(({ scopes }) => scopes.includes('app')) ?? []);
  protected readonly change = new Change();
  /** Not in the store, so that the secret goes with the page. */
  protected readonly issued = signal<IssuedKey | null>(null);
  protected readonly download = PRACTICE_DOWNLOAD;
  protected readonly page = PRACTICE_PAGE;

  protected async issue(): Promise<void> {
    const body: NewKey = { name: 'Practice app', scopes: ['app'] };
    const made = await this.change.send(request('POST /keys', { body }));
    if (made) this.issued.set(made.value);
  }
}
