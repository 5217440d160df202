import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { request } from '../../../api/request';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Icon } from '../../../icon/icon';
import { CountPipe } from '../../../numbers/quantities';
import { pagedQuery, Pager } from '../../../remote/pager';
import { QueryStatus } from '../../../remote/query-status';
import { rememberPage } from '../remember-page';

import { filterIn, namesOf } from './filter';
import { MistakeCard } from './mistake-card';

/** It fills rows of two, three or four. */
const PAGE_SIZE = 12;

@Component({
  selector: 'app-mistakes-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Icon, MistakeCard, Pager, QueryStatus, RouterLink],
  host: { class: 'page' },
  template: `
    @let it = page.value();
    <div class="row apart">
      <div class="stack tight">
        <p class="small"><a routerLink="/games">Back to my games</a></p>
        <h1 #title tabindex="-1">{{ names().join(' · ') || 'Your mistakes' }}</h1>
        <p class="soft">
          @if (it?.total; as total) {
            {{ total | count: 'mistake' }}, from the newest game back.
          }
          @if (names().length) {
            <a routerLink="/games/mistakes">See all your mistakes</a>
          }
        </p>
      </div>
      @if (motif() && it?.total) {
        <a class="button primary" [routerLink]="training" [queryParams]="{ motif: motif() }">
          Train these <app-icon name="arrow" />
        </a>
      }
    </div>
    <app-query-status [of]="page" />
    @if (it?.mistakes?.length === 0) {
      <p class="empty">Your reviewed games have no such mistake.</p>
    } @else if (it) {
      <ul>
        @for (each of it.mistakes; track each.game.id + each.mistake.ply) {
          <li class="card"><app-mistake-card [game]="each.game" [mistake]="each.mistake" /></li>
        }
      </ul>
    }
    <app-pager [of]="page" />
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
      gap: 1rem;
    }
    li {
      padding: 1rem;
    }
  `,
})
export class MistakesPage {
  private readonly params = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  private readonly filter = computed(() => filterIn(this.params()));
  private readonly title = viewChild.required<ElementRef<HTMLElement>>('title');

  protected readonly training = CATALOGUE.mistake.path;
  protected readonly names = computed(() => namesOf(this.filter()));
  protected readonly motif = computed(() => (this.filter().motif === 'none' ? undefined : this.filter().motif));
  protected readonly page = pagedQuery((pageToken) =>
    request('GET /games/mistakes', { query: { ...this.filter(), pageSize: PAGE_SIZE, pageToken } }),
  );

  constructor() {
    rememberPage(this.page.trail);
    // The pager is below a long list, and the next page is read from its top.
    effect(() => {
      this.page.trail();
      if (!document.activeElement?.closest('app-pager')) return;
      this.title().nativeElement.focus({ preventScroll: true });
      scrollTo({ top: 0 });
    });
  }
}
