import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '../../api/request';
import { Notice } from '../../notice/notice';
import { query } from '../../remote/query';
import { todayPlan } from '../../today/today-plan';
import { DrillLinks } from './drill-links';
import { GamesCard } from './games-card';
import { TodayCard } from './today-card';

/** A home page, on the site and in the practice app: Today, my games, and the drills. */
@Component({
  selector: 'app-home',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DrillLinks, GamesCard, Notice, RouterLink, TodayCard],
  host: { class: 'stack' },
  template: `
    <div class="row apart">
      <div class="row"><ng-content select="h1, .tag" /></div>
      <ng-content select="[homeAction]" />
    </div>
    <ng-content />
    <app-notice [failure]="failure()" retryable (retry)="today.reload(); ratings.reload()" />
    <app-today-card [plan]="today.value()" />
    <div class="cards">
      <app-games-card [offer]="gamesOffer()" />
      <ng-content select="[homeCard]" />
    </div>
    <section class="stack" aria-labelledby="drills">
      <div class="row apart">
        <h2 id="drills">Drills</h2>
        <a routerLink="/drills">Levels and more</a>
      </div>
      <app-drill-links [ratings]="ratings.value()" [due]="today.value()?.due" />
    </section>
  `,
  styles: `
    :host {
      --gap: clamp(0.6rem, 2vw, 1rem);
    }
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
      gap: var(--gap);
    }
    section {
      margin-top: var(--gap);
    }
  `,
})
export class Home {
  /** What My games says to a player who has added none. */
  readonly gamesOffer = input.required<string>();

  protected readonly today = todayPlan();
  protected readonly ratings = query(() => request('GET /ratings'));
  protected readonly failure = computed(() => this.today.failure() ?? this.ratings.failure());
}
