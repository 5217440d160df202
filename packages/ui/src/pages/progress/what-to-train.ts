import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DrillName, ProgressReport } from '@chessdrills/contracts/http';
import { DRILL_TITLES, inSentence } from '../../drill-tiles/drill-catalogue';
import { todayPlan } from '../../today/today-plan';
import { focused, withLinks } from './destinations';

const DRILLS = Object.keys(DRILL_TITLES) as DrillName[];
/** With fewer answers than this, finding no weak spot means nothing. */
const ENOUGH_ANSWERS = 30;

/** The clearest weak spot and the button that trains it. The other weak spots and the retries are links under it. */
@Component({
  selector: 'app-what-to-train',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    @let spot = spots()[0];
    <section class="card stack" aria-labelledby="what-to-train">
      <div class="stack tight">
        <h2 id="what-to-train" class="eyebrow">What to train{{ spot ? ' · ' + spot.title : '' }}</h2>
        <p class="figure">{{ spot?.advice ?? inOwnGames() ?? noSpot() }}</p>
      </div>
      <div class="row actions">
        @if (spot) {
          <a class="button primary" [routerLink]="spot.path" [queryParams]="spot.params">Train my weak spot</a>
          @if (spot.lesson; as lesson) {
            <a class="lesson" [routerLink]="lesson.path">{{ lesson.label }}</a>
          }
        } @else {
          <a class="button primary" routerLink="/today">{{
            inOwnGames() ? 'Train it in Today' : 'Train at my level'
          }}</a>
        }
      </div>
      @if (spots().length > 1 || retries().length) {
        <div class="more small">
          @if (spots().length > 1) {
            <p class="row">
              <span class="soft">Other weak spots:</span>
              @for (other of spots().slice(1); track other.drill) {
                <a [routerLink]="other.path" [queryParams]="other.params" [title]="other.advice">{{ other.label }}</a>
              }
            </p>
          }
          @if (retries().length) {
            <p class="row">
              <span class="soft">Misses:</span>
              @for (retry of retries(); track retry.path) {
                <a [routerLink]="retry.path" [queryParams]="retry.params"
                  >Retry {{ retry.name }} ({{ retry.misses }})</a
                >
              }
            </p>
          }
        </div>
      }
    </section>
  `,
  styles: `
    section {
      border-color: transparent;
      background: var(--brand-wash);
    }
    .figure {
      max-width: 52rem;
      font-size: clamp(1.25rem, 3vw, 1.65rem);
      line-height: 1.25;
    }
    .lesson {
      padding: 0.25rem;
      text-align: center;
    }
    .more {
      display: grid;
      gap: 0.25rem;
    }
    .more .row {
      gap: 0 1rem;
      line-height: 28px;
    }
    @media (max-width: 639px) {
      .actions a,
      .more span {
        flex: 1 1 100%;
      }
    }
  `,
})
export class WhatToTrain {
  readonly report = input.required<ProgressReport>();

  protected readonly spots = computed(() => this.report().weakSpots.map(withLinks));
  private readonly today = todayPlan();
  /** With no weak spot in a drill, Today's comes from the player's games. */
  protected readonly inOwnGames = computed(() => this.today.value()?.weakSpot?.advice);
  protected readonly noSpot = computed(() =>
    this.report().answers < ENOUGH_ANSWERS
      ? 'It is too early to name a weak spot. Play on, and one may show.'
      : 'Nothing stands out as a weak spot in any drill.',
  );
  protected readonly retries = computed(() =>
    DRILLS.flatMap((drill) => {
      const misses = this.report().misses[drill];
      return misses ? { ...focused(drill, 'misses'), name: inSentence(DRILL_TITLES[drill]), misses } : [];
    }),
  );
}
