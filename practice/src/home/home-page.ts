import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Home } from '@chessdrills/ui/pages/home/home';
import { EarlierResults } from '../backup/earlier-results';
import { injectIsEmpty } from '../backup/is-empty';
import { StorageStatus } from '../backup/storage-status';
import { IS_DOWNLOADED, IS_INSTALLED } from '../site/address';
import { RankedRecord } from '../site/ranked-record';
import { Registration } from '../site/registration';
import { InstallCard } from './install-card';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EarlierResults, Home, InstallCard, Notice, RankedRecord, RouterLink, StorageStatus],
  host: { class: 'page' },
  template: `
    @let summary = registration.summary();
    <app-home gamesOffer="What do you keep overlooking? Add a file of your games, which stay on this device.">
      <h1>
        <bdi>{{ summary?.username ?? 'Practice' }}</bdi>
      </h1>
      @if (summary?.member) {
        <span class="tag brand">Member</span>
      }
      <app-notice [failure]="registration.ending()" />
      @if (isEmpty() && mayBeSecondCopy) {
        <section class="card stack tight">
          <h2>Practised before?</h2>
          <app-earlier-results [isEmpty]="true" />
          <a routerLink="/backup">Import results</a>
        </section>
      }
    </app-home>

    @if (summary) {
      <app-ranked-record [summary]="summary" />
    } @else {
      <section class="card row apart">
        <div class="stack tight">
          <h2>See where you stand</h2>
          <p class="soft">Members play for a place on the rankings. Your results so far come with you.</p>
        </div>
        <a class="button primary" routerLink="/account">Join Chess Drills</a>
      </section>
    }
    @if (isEmpty() === false) {
      <section class="card row apart">
        <div class="stack tight">
          <h2>Your results are on this device</h2>
          <app-storage-status />
        </div>
        <a class="button" routerLink="/backup">Keep a copy</a>
      </section>
    }
    <app-install-card [hasResults]="isEmpty() === false" />
  `,
})
export class HomePage {
  protected readonly registration = inject(Registration);
  protected readonly isEmpty = injectIsEmpty();
  protected readonly mayBeSecondCopy = IS_DOWNLOADED || IS_INSTALLED;

  constructor() {
    this.registration.refresh();
  }
}
