import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Verdict } from '@chessdrills/contracts/http';
import { RatingChangeText } from './rating-change';
import type { VerdictText } from './verdict-text';

@Component({
  selector: 'app-verdict-line',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RatingChangeText],
  template: `
    <h2 [class]="tone()">{{ text().headline }}</h2>
    <p class="soft">
      <span>{{ text().detail }}</span>
      @if (verdict().playerRating; as rating) {
        · <span class="rating">Rating {{ rating.rating }}{{ rating.provisional ? '?' : '' }}&nbsp;</span
        ><app-rating-change [rating]="rating" />
      }
    </p>
  `,
  styles: `
    h2 {
      margin-bottom: var(--verdict-gap, 0.25rem);
      font-size: var(--verdict-size, 1.5rem);
    }
    /* Under the board there is room only for the change. */
    :host(.beneath) .rating {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .perfect {
      color: var(--brand);
    }
    .miss {
      color: var(--miss);
    }
  `,
})
export class VerdictLine {
  readonly verdict = input.required<Verdict>();
  readonly text = input.required<VerdictText>();

  protected readonly tone = computed(() => {
    const { outcome, error } = this.verdict();
    if (outcome === 'void' || outcome === 'forgiven') return '';
    return error === 0 ? 'perfect' : 'miss';
  });
}
