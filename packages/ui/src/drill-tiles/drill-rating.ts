import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Ratings } from '@chessdrills/contracts/http';
import type { DrillName } from '@chessdrills/drills';

/** A player's rating in a drill, as a tag. There is none until an answer has moved it. */
@Component({
  selector: 'app-drill-rating',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    @if (own(); as own) {
      <span class="tag">
        <span class="visually-hidden">{{ own.provisional ? 'Provisional rating' : 'Rating' }}</span>
        <span
          >{{ own.rating }}<span aria-hidden="true">{{ own.provisional ? '?' : '' }}</span></span
        >
      </span>
    }
  `,
})
export class DrillRating {
  readonly drill = input.required<DrillName>();
  readonly ratings = input.required<Ratings | undefined>();

  protected readonly own = computed(() =>
    this.ratings()?.ratings.find(({ drill, answers }) => drill === this.drill() && answers > 0),
  );
}
