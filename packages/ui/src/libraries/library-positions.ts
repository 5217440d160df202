import { ChangeDetectionStrategy, Component, computed, effect, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Library, ListedPositions } from '@chessdrills/contracts/http';
import { request } from '../api/request';
import { Pager, pagedQuery } from '../remote/pager';
import { QueryStatus } from '../remote/query-status';
import { PositionTiles } from './position-tiles';

const PAGE_SIZE = 12;

/** The positions in one of the player's libraries, which are its games without moves. */
@Component({
  selector: 'app-library-positions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, PositionTiles, QueryStatus, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (page.failure() || total() || library().games === 0) {
      <section class="card stack">
        <h2>Positions</h2>
        <app-query-status [of]="page" />
        @if (total()) {
          <app-position-tiles [positions]="tiles()" />
          <app-pager label="Positions, pages" [of]="page" />
        } @else if (page.value()) {
          <p class="empty">There are none. You can save one from <a routerLink="/board">the board</a>.</p>
        }
      </section>
    }
  `,
})
export class LibraryPositions {
  readonly library = input.required<Library>();

  private readonly id = computed(() => this.library().id);
  protected readonly page = pagedQuery((pageToken) =>
    request(`GET /libraries/:id/positions`, {
      params: { id: this.id() },
      query: { pageSize: PAGE_SIZE, pageToken },
    }),
  );
  protected readonly total = computed(() => this.page.value()?.total);
  protected readonly tiles = computed(() =>
    (this.page.value()?.positions ?? []).map((it) => ({
      ...it,
      id: it.number,
      removal: request('DELETE /libraries/:id/positions/:number', { params: { id: this.id(), number: it.number } }),
    })),
  );

  /** Whether it holds games with moves too. After a removal the two counts arrive apart, so it is decided once. */
  readonly hasGames = linkedSignal<ListedPositions | undefined, boolean | undefined>({
    source: this.page.value,
    computation: (page, previous) => previous?.value ?? (page && page.total < this.library().games),
  });

  constructor() {
    // Removing a page's only position leads to the page before.
    effect(() => {
      const isEmpty = this.page.value()?.positions.length === 0;
      if (isEmpty) this.page.trail.update((tokens) => (tokens.length > 0 ? tokens.slice(0, -1) : tokens));
    });
  }
}
