import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { POINTS, type Distance } from '@chessdrills/drills';
import { request } from '@chessdrills/ui/api/request';
import { Store } from '@ngrx/store';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { session } from '@chessdrills/ui/session/session.reducer';
import { EditionNote } from './edition-note';
import { EditionSwitch } from './edition-switch';
import { Leaderboard } from './leaderboard';
import { PointsStanding } from './points-standing';
import { RankingsHeading } from './rankings-heading';
import { pointsRows } from './rows';

@Component({
  selector: 'app-points-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EditionNote, EditionSwitch, Leaderboard, Pager, PointsStanding, QueryStatus, RankingsHeading, RouterLink],
  host: { class: 'page' },
  template: `
    <app-rankings-heading />
    <app-edition-switch [month]="month()" />
    <app-query-status [of]="page" />
    @if (page.value(); as table) {
      <div class="columns">
        @if (table.own; as own) {
          <app-points-standing [table]="table" [own]="own" />
        }
        <div class="list stack">
          @if (table.entries.length) {
            <app-leaderboard
              [label]="'Points table, ' + table.distance + ' moves'"
              score="Mean points"
              [details]="['Guesses']"
              [rows]="rowsOf(table, account())"
              [account]="account()"
            />
          } @else {
            <div class="card empty stack tight">
              @if (table.edition?.finished) {
                <h2>Nobody is listed</h2>
                <p class="soft">No member holds a place in this table for that month.</p>
              } @else {
                <h2>First place is open</h2>
                <p class="soft">Nobody is in this table yet.</p>
              }
            </div>
          }
          <app-pager [of]="page" />
        </div>
        <section class="card rules stack">
          <h2>How it is scored</h2>
          <p>
            You see a game {{ distance() }} moves before its end. The right winner earns
            <strong>{{ points.winner }}&nbsp;points</strong>, and a right draw <strong>{{ points.draw }}</strong>.
            Higher is better, and time does not count.
          </p>
          <p class="small soft">
            Members are listed after {{ table.minGuesses }} guesses. Ties go to more guesses, then to who was first.
          </p>
          @if (table.edition; as edition) {
            <app-edition-note [edition]="edition" />
          } @else {
            <p class="small soft">A guess counts until every list that it was played for has been reset.</p>
          }
          @if (!account()) {
            <a class="button primary" routerLink="/sign-up">Create an account</a>
          } @else if (!account()?.suspended) {
            <a class="button primary" routerLink="/drill/result" [queryParams]="{ distance: distance() }">
              Guess the result
            </a>
          }
        </section>
      </div>
    }
  `,
  styleUrl: './rankings-page.css',
})
export class PointsPage {
  readonly distance = input.required<Distance>();
  readonly month = input<string>();

  protected readonly points = POINTS;
  protected readonly rowsOf = pointsRows;
  protected readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly page = pagedQuery((pageToken) =>
    request(`GET /rankings/result${this.distance()}`, { query: { month: this.month(), pageToken } }),
  );
}
