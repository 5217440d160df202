import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TodayPlace } from '@chessdrills/contracts/http';

/** Whole minutes, rounded up, so that nothing counts down by the second. */
export function timeLeftText({ spentMillis, totalMillis }: TodayPlace): string {
  const minutes = Math.ceil((totalMillis - spentMillis) / 60_000);
  return minutes > 0 ? `${minutes} min left` : 'Finished';
}

/** How much of Today has been played. It moves only at an answer, so that it never hurries the player. */
@Component({
  selector: 'app-time-left',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'progressbar',
    'aria-label': 'Time played',
    '[attr.aria-valuenow]': 'percent()',
    '[attr.aria-valuetext]': 'text()',
  },
  template: `<span [style.width.%]="percent()"></span>`,
  styles: `
    :host,
    span {
      display: block;
      height: 8px;
      border-radius: 4px;
      background: var(--line);
    }
    span {
      min-width: 8px;
      background: var(--brand);
      transition: width 0.6s ease-out;
    }
  `,
})
export class TimeLeft {
  readonly place = input.required<TodayPlace>();

  protected readonly text = computed(() => timeLeftText(this.place()));
  protected readonly percent = computed(() => {
    const { spentMillis, totalMillis } = this.place();
    return Math.min(100, Math.round((100 * spentMillis) / totalMillis));
  });
}
