import { ChangeDetectionStrategy, Component, inject, input, type OnDestroy, type OnInit } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { List } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Notice } from '@chessdrills/ui/notice/notice';
import { RankingTable } from './ranking-table';
import { RankingsHeading } from './rankings-heading';
import { RankingsPageActions } from './rankings.actions';
import { rankings } from './rankings.reducer';

@Component({
  selector: 'app-rankings-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RankingsHeading, RankingTable, RouterLink, StandingCard],
  host: { class: 'page' },
  template: `
    <app-rankings-heading />
    @if (failure(); as failure) {
      <app-notice [failure]="failure" retryable (retry)="load()" />
    }
    @if (ranking(); as ranking) {
      <div class="columns">
        @if (ranking.own) {
          <app-standing-card label="Your standing" [ranking]="ranking" />
        }
        <div class="list stack">
          @if (ranking.entries.length) {
            <app-ranking-table [ranking]="ranking" [account]="account()" />
          } @else {
            <div class="card empty stack tight">
              <h2>First place is open</h2>
              <p class="soft">Nobody is on this list yet.</p>
            </div>
          }
          @if (ranking.nextPageToken; as pageToken) {
            <button type="button" class="button" (click)="more(pageToken)">Show more of the {{ ranking.total }}</button>
          }
        </div>
        <section class="card rules stack">
          <h2>How it is scored</h2>
          <p>
            <strong>Efficiency</strong> is your mean time, plus
            <strong>{{ ranking.rules.penaltySeconds }}&nbsp;s</strong> for each point of mean error. Lower is better.
          </p>
          <p class="small soft">
            Members are listed after {{ ranking.rules.minAnswers }} answers, with a mean error of at most
            {{ ranking.rules.maxMeanError }}. Ties go to more answers, then to who was first.
          </p>
          @if (!account()) {
            <a class="button primary" routerLink="/sign-up">Create an account</a>
          } @else if (!ranking.own?.missing?.includes('membership') && !ranking.own?.missing?.includes('suspended')) {
            <a class="button primary" routerLink="/drill/ranked">Play ranked</a>
          }
        </section>
      </div>
    } @else if (!failure()) {
      <p class="card empty soft" role="status">Loading the list…</p>
    }
  `,
  styleUrl: './rankings-page.css',
})
export class RankingsPage implements OnInit, OnDestroy {
  readonly list = input.required<List>();

  private readonly store = inject(Store);
  protected readonly ranking = this.store.selectSignal(rankings.selectRanking);
  protected readonly failure = this.store.selectSignal(rankings.selectFailure);
  protected readonly account = this.store.selectSignal(session.selectAccount);

  ngOnInit(): void {
    this.load();
  }

  ngOnDestroy(): void {
    this.store.dispatch(RankingsPageActions.left());
  }

  protected load(): void {
    this.store.dispatch(RankingsPageActions.opened({ list: this.list() }));
  }

  protected more(pageToken: string): void {
    this.store.dispatch(RankingsPageActions.moreRequested({ list: this.list(), pageToken }));
  }
}
