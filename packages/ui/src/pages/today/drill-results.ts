import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { TodaySummary } from '@chessdrills/contracts/http';
import { DRILL_TITLES } from '../../drill-tiles/drill-catalogue';
import { RatingChangeText } from '../../sitting/rating-change';

/** A line for each drill of a session: how many were right, and where its rating went. */
@Component({
  selector: 'app-drill-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RatingChangeText],
  template: `
    <ul>
      @for (result of drills(); track result.drill) {
        <li>
          <p>
            <strong>{{ titles[result.drill] }}</strong>
            <span class="small soft">{{ result.right }} of {{ result.answers }} right</span>
          </p>
          @if (result.rating; as rating) {
            <span class="visually-hidden">{{ rating.provisional ? 'Provisional rating' : 'Rating' }}</span>
            <span class="figure"
              >{{ rating.rating }}<span aria-hidden="true">{{ rating.provisional ? '?' : '' }}</span></span
            >
            <app-rating-change class="tag" [class.brand]="rating.change > 0" [rating]="rating" />
          }
        </li>
      }
    </ul>
  `,
  styles: `
    li {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.6rem;
      padding: 0.4rem 0;
    }
    li + li {
      border-top: 1px solid var(--line);
    }
    p {
      display: grid;
      flex: 1;
      line-height: 1.3;
    }
    .figure {
      font-size: 1.25rem;
    }
    .tag {
      justify-content: center;
      min-width: 3.25rem;
    }
  `,
})
export class DrillResults {
  readonly drills = input.required<TodaySummary['drills']>();

  protected readonly titles = DRILL_TITLES;
}
