import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import { LEVELS, seeAheadSeries, type Level, type SeeAhead } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { LevelTile } from '../../course/level-tile';
import { SeeAheadChoice } from '../../course/see-ahead-choice';
import { session } from '../../session/session.reducer';
import { dayPlan } from '../../today/day-plan';
import { Notice } from '../../notice/notice';
import { SecondsPipe } from '../../time/seconds';
import { nextUp } from '../../today/next-up';
import { OtherDrills } from './other-drills';
import { Streak } from './streak';
import { TodayCard } from './today-card';

/** The top of a home page, here and in the practice app: the streak, today's training and the drills. */
@Component({
  selector: 'app-training',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LevelTile, Notice, OtherDrills, RouterLink, SecondsPipe, SeeAheadChoice, Streak, TodayCard],
  host: { class: 'contents' },
  template: `
    <div class="head row apart">
      <div class="row"><ng-content select="h1, .tag" /></div>
      @if (attendance(); as today) {
        <app-streak [today]="today" />
      }
    </div>
    <ng-content />
    @if (!failed() && day.failure(); as failure) {
      <app-notice [failure]="failure" retryable (retry)="day.reload()" />
    }
    <app-today-card [next]="next()" [steps]="day.steps() ?? []" />

    <section class="stack">
      <div class="row apart">
        <h2>Count the square</h2>
        <div class="row">
          @if (attendance()) {
            <a routerLink="/progress">See what to train</a>
          }
          <a routerLink="/libraries">Choose the games</a>
        </div>
      </div>
      <app-see-ahead-choice [(moves)]="seeAhead" />
      <div class="pair">
        @for (tile of tiles(); track tile.level) {
          <app-level-tile [level]="tile.level" [link]="tile.link">
            @if (bestAt(tile.level); as best) {
              <p class="tag brand">Best {{ best | seconds }}</p>
            }
          </app-level-tile>
        }
      </div>
    </section>

    <section class="stack">
      <h2>More drills</h2>
      <app-other-drills class="pair" [record]="record()" [openings]="day.openings()" [cards]="cards()" />
    </section>
  `,
  styleUrl: './home-page.css',
  styles: `
    .head {
      gap: 0.5rem 1.5rem;
    }
  `,
})
export class Training {
  readonly record = input.required<PlayerRecord | null>();
  readonly member = input(false);
  /** The page shows a failure already. */
  readonly failed = input(false);

  private readonly preferences = inject(Store).selectSignal(session.selectPreferences);
  protected readonly day = dayPlan();
  private readonly router = inject(Router);
  protected readonly seeAhead = signal<SeeAhead | undefined>(undefined);
  protected readonly tiles = computed(() => {
    const queryParams = { seeAhead: this.seeAhead() };
    return LEVELS.map((level) => ({
      level,
      link: this.router.createUrlTree(['/drill/level', level], { queryParams }),
    }));
  });

  protected readonly next = computed(() => {
    const [record, steps] = [this.record(), this.day.steps()];
    return record && (steps || this.day.failure())
      ? nextUp(record, steps, this.member(), this.preferences().level)
      : null;
  });
  protected readonly cards = computed(() => this.day.steps()?.find(({ task }) => task === 'cards')?.left ?? 0);
  /** Someone who has not played this week is spared an empty row of days. */
  protected readonly attendance = computed(() => {
    const today = this.day.today();
    return today?.week.some(({ played }) => played) ? today : null;
  });

  protected bestAt(level: Level): number | undefined {
    const moves = this.seeAhead();
    return this.record()?.personalBests[moves ? seeAheadSeries(level, moves) : (`level${level}` as const)];
  }
}
