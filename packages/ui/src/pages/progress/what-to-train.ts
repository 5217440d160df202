import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ProgressReport } from '@chessdrills/contracts/http';
import { IDEA_NOUNS } from '@chessdrills/drills';
import { CATALOGUE, inSentence, OTHER_DRILLS } from '../../drill-tiles/drill-catalogue';

@Component({
  selector: 'app-what-to-train',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  template: `
    @let misses = report().misses;
    <section class="card stack" aria-labelledby="what-to-train">
      <div class="stack tight">
        <h2 id="what-to-train" class="eyebrow">What to train</h2>
        <p class="figure">{{ advice() }}</p>
      </div>
      <div class="row">
        @if (report().weakSpot) {
          <a class="button primary" routerLink="/drill/weak-spot">Train my weak spot</a>
        }
        @if (misses.count) {
          <a class="button" [class.primary]="!report().weakSpot" routerLink="/drill/misses">
            Retry my misses and slow ones ({{ misses.count }})
          </a>
        }
        @for (retry of retries(); track retry.path) {
          <a class="button" [routerLink]="retry.path" [queryParams]="{ focus: 'misses' }">
            Retry {{ inSentence(retry.name) }} ({{ retry.misses }})
          </a>
        }
        @if (lesson(); as lesson) {
          <a class="lesson" [routerLink]="lesson.path">See the lesson on {{ lesson.noun }}</a>
        } @else if (!misses.count) {
          <a class="button primary" routerLink="/home">Choose a drill</a>
        }
      </div>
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
    @media (max-width: 639px) {
      a {
        flex: 1 1 100%;
      }
    }
  `,
})
export class WhatToTrain {
  readonly report = input.required<ProgressReport>();

  protected readonly inSentence = inSentence;
  protected readonly advice = computed(() => {
    const { weakSpot, byIdea, byMotif } = this.report();
    const hasWeakMotif = byMotif.explanations.some(({ code }) => code === 'advice.weakMotif');
    return !weakSpot && hasWeakMotif ? byMotif.advice : byIdea.advice;
  });
  protected readonly retries = computed(() =>
    OTHER_DRILLS.map((drill) => ({ ...CATALOGUE[drill], misses: this.report().misses[drill] })).filter(
      ({ misses }) => misses,
    ),
  );
  protected readonly lesson = computed(() => {
    const { weakSpot } = this.report();
    return weakSpot && { path: `/lessons/${weakSpot}`, noun: IDEA_NOUNS[weakSpot] };
  });
}
