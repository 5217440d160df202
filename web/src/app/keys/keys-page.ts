import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { IssuedKey } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { IssuedKeyCard } from './issued-key-card';
import { KeyTable } from './key-table';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { NewKeyDialog } from './new-key-dialog';

@Component({
  selector: 'app-keys-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [IssuedKeyCard, KeyTable, NewKeyDialog, QueryStatus, RouterLink],
  host: { class: 'page medium' },
  template: `
    <div class="stack tight">
      <h1>API keys</h1>
      <p class="soft">
        A key lets a program of yours use <a routerLink="/developers">the API</a>, over HTTP or gRPC. It can do only
        what you tick, and never more than you can.
      </p>
    </div>
    @if (issued(); as issued) {
      <app-issued-key-card [issued]="issued"><a routerLink="/developers">Then try an example</a></app-issued-key-card>
    }
    <section class="card stack" aria-labelledby="your-keys">
      <div class="row apart">
        <h2 id="your-keys">Your keys</h2>
        @if (own.value(); as own) {
          @if (own.keys.length >= own.mostKeys) {
            <p class="small soft">You can have {{ own.mostKeys }}. Revoke one to make another.</p>
          } @else if (own.allowedScopes.length > 0) {
            <app-new-key-dialog [allowed]="own.allowedScopes" (made)="issued.set($event)" />
          }
        }
      </div>
      <app-query-status [of]="own" />
      @if (own.value(); as own) {
        @if (own.allowedScopes.length === 0) {
          <p>While your account is suspended, no key works and none can be made.</p>
        }
        @if (own.keys.length > 0) {
          <app-key-table [keys]="own.keys" [allowed]="own.allowedScopes" (revoked)="forget($event)" />
          <p class="small soft">Resetting a forgotten password revokes every key. Changing your password does not.</p>
        } @else {
          <p class="empty">You have no keys.</p>
        }
      }
    </section>
  `,
})
export default class KeysPage {
  protected readonly own = query(() => request('GET /keys'));
  /** Not in the store, so that the secret goes with the page. */
  protected readonly issued = signal<IssuedKey | null>(null);

  protected forget(keyId: string): void {
    if (this.issued()?.key.id === keyId) this.issued.set(null);
  }
}
