import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Training } from '@chessdrills/ui/pages/home/training';
import { EarlierResults } from '../backup/earlier-results';
import { injectIsEmpty } from '../backup/is-empty';
import { StorageStatus } from '../backup/storage-status';
import { IS_DOWNLOADED, IS_INSTALLED } from '../site/address';
import { RankedRecord } from '../site/ranked-record';
import { Registration } from '../site/registration';
import { GamesOffer } from './games-offer';
import { InstallCard } from './install-card';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EarlierResults, GamesOffer, InstallCard, Notice, RankedRecord, RouterLink, StorageStatus, Training],
  host: { class: 'page' },
  template: `
    @let summary = registration.summary();
    <app-training [record]="record.value() ?? null" [failed]="record.failure() !== null">
      <h1>
        <bdi>{{ summary?.username ?? 'Practice' }}</bdi>
      </h1>
      @if (summary?.member) {
        <span class="tag brand">Member</span>
      }
      <app-notice [failure]="record.failure() ?? registration.ending()" />
      <app-games-offer />
      @if (isEmpty() && mayBeSecondCopy) {
        <section class="card stack tight">
          <h2>Practised before?</h2>
          <app-earlier-results [isEmpty]="true" />
          <a routerLink="/backup">Import results</a>
        </section>
      }
    </app-training>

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
  styleUrl: '../../../packages/ui/src/pages/home/home-page.css',
})
export class HomePage {
  protected readonly registration = inject(Registration);
  protected readonly record = query(() => request('GET /record'));
  protected readonly isEmpty = injectIsEmpty();
  protected readonly mayBeSecondCopy = IS_DOWNLOADED || IS_INSTALLED;

  constructor() {
    this.registration.refresh();
  }
}
