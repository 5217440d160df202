import { ChangeDetectionStrategy, Component, inject, input, linkedSignal, untracked } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Ranking } from '@chessdrills/contracts/http';
import type { List } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { Store } from '@ngrx/store';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Notice } from '@chessdrills/ui/notice/notice';
import { EditionNote } from './edition-note';
import { EditionSwitch } from './edition-switch';
import { Leaderboard } from './leaderboard';
import { RankingsHeading } from './rankings-heading';
import { listRows } from './rows';

@Component({
  selector: 'app-rankings-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EditionNote, EditionSwitch, Leaderboard, Notice, RankingsHeading, RouterLink, StandingCard],
  host: { class: 'page' },
  template: `
    <app-rankings-heading />
    <app-edition-switch [month]="month()" />
    <app-notice [failure]="page.failure()" retryable (retry)="page.reload()" />
    @if (ranking(); as ranking) {
      <div class="columns">
        @if (ranking.own) {
          <app-standing-card label="Your standing" [ranking]="ranking" />
        }
        <div class="list stack">
          @if (ranking.entries.length) {
            <app-leaderboard
              [label]="names[ranking.list] + ' list'"
              score="Efficiency"
              [details]="['Time', 'Error', 'Answers']"
              [rows]="rowsOf(ranking, account())"
              [account]="account()"
            />
          } @else {
            <div class="card empty stack tight">
              @if (ranking.edition?.finished) {
                <h2>Nobody is listed</h2>
                <p class="soft">No member holds a place on this list for that month.</p>
              } @else {
                <h2>First place is open</h2>
                <p class="soft">Nobody is on this list yet.</p>
              }
            </div>
          }
          @if (ranking.nextPageToken; as next) {
            <button type="button" class="button" (click)="pageToken.set(next); page.reload()">
              Show more of the {{ ranking.total }}
            </button>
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
          @if (ranking.edition; as edition) {
            <app-edition-note [edition]="edition" />
          }
          @if (!account()) {
            <a class="button primary" routerLink="/sign-up">Create an account</a>
          } @else if (!ranking.own?.missing?.includes('membership') && !ranking.own?.missing?.includes('suspended')) {
            <a class="button primary" routerLink="/drill/ranked">Play ranked</a>
          }
        </section>
      </div>
    } @else if (!page.failure()) {
      <p class="card empty soft" role="status">Loading the list…</p>
    }
  `,
  styleUrl: './rankings-page.css',
})
export class RankingsPage {
  readonly list = input.required<List>();
  readonly month = input<string>();

  protected readonly names = LIST_NAMES;
  protected readonly rowsOf = listRows;
  protected readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly pageToken = linkedSignal({ source: this.month, computation: (): string | undefined => undefined });
  protected readonly page = query(() =>
    request(`GET /rankings/${this.list()}`, { query: { month: this.month(), pageToken: this.pageToken() } }),
  );

  /** The latest page, holding the entries of every page so far. */
  protected readonly ranking = linkedSignal<Ranking | undefined, Ranking | undefined>({
    source: this.page.value,
    computation: (page, before) => {
      if (!page) return before?.value?.edition?.month === untracked(this.month) ? before?.value : undefined;
      if (!untracked(this.pageToken)) return page;
      // A player who slipped down the list between two pages is on both.
      const arrived = new Set(page.entries.map(({ username }) => username));
      const earlier = before?.value?.entries.filter(({ username }) => !arrived.has(username)) ?? [];
      return { ...page, entries: [...earlier, ...page.entries] };
    },
  });
}
