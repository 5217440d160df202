import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { RatingChange } from '@chessdrills/contracts/http';

/** A rating's change, as "+8", and in words for a screen reader. */
@Component({
  selector: 'app-rating-change',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <span aria-hidden="true">{{ words().sign }}</span><span class="visually-hidden">{{ words().spoken }}</span>
  `,
  styles: `
    :host {
      font-variant-numeric: tabular-nums;
      white-space: nowrap;
    }
  `,
})
export class RatingChangeText {
  readonly rating = input.required<RatingChange>();

  protected readonly words = computed(() => {
    const { change } = this.rating();
    if (change === 0) return { sign: '±0', spoken: 'unchanged' };
    return change > 0
      ? { sign: `+${change}`, spoken: `up ${change}` }
      : { sign: `−${-change}`, spoken: `down ${-change}` };
  });
}
