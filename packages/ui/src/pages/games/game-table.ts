import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import type { GamesReport } from '@chessdrills/contracts/http';
import { request } from '../../api/request';
import { CountPipe } from '../../numbers/quantities';
import { pagedQuery, Pager } from '../../remote/pager';
import { QueryStatus } from '../../remote/query-status';
import { WhenPipe } from '../../time/when';
import { followReport } from '../../reviews/live-report';
import { rememberPage } from './remember-page';
import { opponentIn, outcomeOf } from './words';

const PAGE_SIZE = 10;

@Component({
  selector: 'app-game-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Pager, QueryStatus, RouterLink, WhenPipe],
  host: { class: 'contents' },
  template: `
    @if (page.value()?.total !== 0) {
      <section class="card stack" aria-labelledby="your-games">
        <h2 id="your-games">Your games</h2>
        <app-query-status [of]="page" />
        @if (page.value(); as it) {
          <table class="records" aria-labelledby="your-games">
            <thead>
              <tr>
                <th scope="col">Opponent</th>
                <th scope="col">Result</th>
                <th scope="col">Played</th>
                <th scope="col">Your mistakes</th>
              </tr>
            </thead>
            <tbody>
              @for (game of it.games; track game.id) {
                <tr>
                  <th scope="row">
                    <a [routerLink]="['/games', game.id]"
                      ><bdi>{{ opponentIn(game) }}</bdi></a
                    >
                    &ngsp;<bdi class="opening small soft">{{ game.opening }}</bdi>
                  </th>
                  <td>{{ outcomeOf(game) }} as {{ sides[game.side] }}</td>
                  <td class="soft">{{ game.playedAt ? (game.playedAt | when: 'day') : '' }}</td>
                  <td>
                    @if (game.state === 'waiting' || game.state === 'failed') {
                      <span class="tag">{{ game.state === 'failed' ? 'Review failed' : 'Waiting' }}</span>
                    } @else if (!game.mistakeCount) {
                      <span class="tag brand">No mistakes</span>
                    }
                    @if (game.blunderCount; as count) {
                      <span class="tag warn">{{ count | count: 'blunder' }}</span>&ngsp;
                    }
                    @if (game.mistakeCount - game.blunderCount; as count) {
                      <span class="tag">{{ count | count: 'mistake' }}</span>
                    }
                  </td>
                </tr>
              }
            </tbody>
          </table>
        }
        <app-pager [of]="page" label="Pages of games" />
      </section>
    }
  `,
  styles: `
    .opening {
      margin-left: 0.3rem;
      font-weight: 400;
    }
    @media (min-width: 640px) {
      table {
        table-layout: fixed;
      }
      thead th:first-child {
        width: 40%;
      }
    }
  `,
})
export class GameTable {
  readonly report = input.required<GamesReport>();

  protected readonly sides = SIDES;
  protected readonly opponentIn = opponentIn;
  protected readonly outcomeOf = outcomeOf;
  protected readonly page = pagedQuery((pageToken) =>
    request('GET /games/reviews', { query: { pageSize: PAGE_SIZE, pageToken } }),
  );

  constructor() {
    followReport(this.report, this.page);
    rememberPage(this.page.trail);
  }
}
