import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '../../api/request';
import { DrillRating } from '../../drill-tiles/drill-rating';
import { DrillTile } from '../../drill-tiles/drill-tile';
import { Notice } from '../../notice/notice';
import { IS_PRACTICE_APP } from '../../practice-data/is-practice-app';
import { query } from '../../remote/query';
import { ownTimeZone, todayPlan } from '../../today/today-plan';
import { CountLevels } from './count-levels';
import { retries, unfinished } from './left-over';
import { OtherDrills } from './other-drills';

@Component({
  selector: 'app-drills-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountLevels, DrillRating, DrillTile, Notice, OtherDrills, RouterLink],
  host: { class: 'page' },
  template: `
    <div class="row apart">
      <h1>Drills</h1>
      <div class="row">
        <a routerLink="/lessons">Lessons</a>
        <a routerLink="/libraries">Choose the games</a>
        @if (isOnSite) {
          <a routerLink="/record">Ranked record</a>
        }
        @if (member()) {
          <a class="button compact" routerLink="/drill/ranked">Play ranked</a>
        }
      </div>
    </div>
    <app-notice [failure]="failure()" retryable (retry)="reload()" />
    @if (unfinished(); as link) {
      <p>
        <a class="button compact" [routerLink]="link.path" [queryParams]="link.params">{{ link.label }}</a>
      </p>
    }
    <h2 class="visually-hidden">Every drill</h2>
    <div class="two-columns">
      <app-drill-tile drill="count"><app-drill-rating drill="count" [ratings]="ratings.value()" /></app-drill-tile>
      <app-other-drills
        class="contents"
        [record]="record.value() ?? null"
        [ratings]="ratings.value()"
        [openings]="openings.value()"
        [cards]="today.value()?.due?.cards ?? 0"
      />
    </div>
    @if (retries().length > 0) {
      <section class="stack">
        <h2>Second tries</h2>
        <ul class="row">
          @for (link of retries(); track link.label) {
            <li>
              <a class="button compact" [routerLink]="link.path" [queryParams]="link.params">{{ link.label }}</a>
            </li>
          }
        </ul>
      </section>
    }
    <section class="stack">
      <h2>Count the square, by level</h2>
      <app-count-levels [record]="record.value() ?? null" />
    </section>
  `,
})
export default class DrillsPage {
  protected readonly isOnSite = !inject(IS_PRACTICE_APP);
  protected readonly record = query(() => request('GET /record'));
  protected readonly ratings = query(() => request('GET /ratings'));
  protected readonly openings = query(() => request('GET /openings/due'));
  protected readonly today = todayPlan();
  private readonly day = query(() => request('GET /progress/today', { query: { timeZone: ownTimeZone() } }));
  private readonly membership = query(() => (this.isOnSite ? request('GET /membership') : null));
  private readonly queries = [this.record, this.ratings, this.openings, this.today, this.day, this.membership];

  protected readonly failure = computed(() => this.queries.map(({ failure }) => failure()).find(Boolean));
  protected readonly member = computed(() => this.membership.value()?.active ?? false);
  protected readonly unfinished = computed(() => unfinished(this.record.value()?.sitting, this.member()));
  protected readonly retries = computed(() => retries(this.day.value()?.tasks ?? []));

  protected reload(): void {
    for (const { reload } of this.queries) reload();
  }
}
