import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { monthName } from '@chessdrills/ui/lists/list-names';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Store } from '@ngrx/store';
import { PlaceCard } from './place-card';

/** A member's public page: their places in every list and points table. */
@Component({
  selector: 'app-member-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PlaceCard, QueryStatus, RouterLink],
  host: { class: 'page' },
  template: `
    @if (page.failure()?.reason === 'NO_PUBLIC_PAGE') {
      <h1>No public page</h1>
      @if (isOwn()) {
        <p class="soft">
          Your page appears while it is turned on in <a routerLink="/preferences">Preferences</a> and you hold a place
          in the rankings. <a routerLink="/record">Your record</a> says what a place still takes.
        </p>
      } @else {
        <p class="soft">
          There is none under this name. Members who hold a place in the rankings can choose to have one.
        </p>
      }
      <p><a class="button primary" routerLink="/rankings">See the rankings</a></p>
    } @else {
      @let member = page.value();
      <div class="stack tight">
        <h1>
          <bdi>{{ member?.username ?? 'Member' }}</bdi>
        </h1>
        <p class="soft">
          @if (member?.simulated) {
            <span class="tag">simulated</span>&ngsp;
          }
          Places in the <a routerLink="/rankings">rankings</a>
        </p>
      </div>
      <app-query-status [of]="page" />
      @for (period of periods(); track period.name) {
        <section class="stack tight" [attr.aria-label]="period.name">
          <h2>
            {{ period.name }}
            @if (period.isRunning) {
              <span class="small soft">so far</span>
            }
          </h2>
          <div class="places">
            @for (place of period.places; track place.table) {
              <app-place-card [place]="place" />
            }
          </div>
        </section>
      }
      <app-pager [of]="page" />
    }
  `,
  styles: `
    h1 {
      overflow-wrap: anywhere;
    }
    h2 {
      font-size: 1.2rem;
    }
    .places {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
      gap: 0.5rem;
    }
  `,
})
export default class MemberPage {
  readonly name = input.required<string>();

  private readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly isOwn = computed(() => this.account()?.username === this.name().trim());
  protected readonly page = pagedQuery((pageToken) =>
    request('GET /rankings/places', { query: { username: this.name(), pageToken } }),
  );

  protected readonly periods = computed(() => {
    const places = this.page.value()?.places ?? [];
    return [...new Set(places.map(({ edition }) => edition?.month))].map((month) => {
      const own = places.filter(({ edition }) => edition?.month === month);
      return {
        name: month ? monthName(month) : 'All time',
        isRunning: own[0]?.edition?.finished === false,
        places: own,
      };
    });
  });
}
