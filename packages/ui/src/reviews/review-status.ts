import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { GamesReport } from '@chessdrills/contracts/http';
import { counted } from '../numbers/quantities';
import { isUnderWay } from './review-progress';

/** How far the review has got. It is as tall at rest as at work, so that nothing below it moves. */
@Component({
  selector: 'app-review-status',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <p class="soft">{{ text() }}</p>
    @if (isUnderWay(report())) {
      <progress aria-label="Games reviewed" [attr.value]="report().reviewed || null" [max]="due() || 1"></progress>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-rows: auto 6px;
      gap: 0.4rem;
      font-variant-numeric: tabular-nums;
    }
    progress {
      height: 6px;
    }
  `,
})
export class ReviewStatus {
  readonly report = input.required<GamesReport>();

  protected readonly isUnderWay = isUnderWay;
  /** Games that wait for tomorrow are left out, so that the bar fills. */
  protected readonly due = computed(() => {
    const { reviewed, waiting, allowance } = this.report();
    return reviewed + Math.min(waiting, allowance?.left ?? waiting);
  });
  protected readonly text = computed(() => {
    const { reviewed, mistakes, isFetching } = this.report();
    if (this.due() > reviewed) {
      const soFar = `Reviewed ${counted(reviewed)} of ${counted(this.due(), 'game')}`;
      return isFetching ? `${soFar}, fetching more…` : `${soFar}…`;
    }
    if (isFetching) return 'Fetching your games…';
    if (reviewed === 0) return 'No game has been reviewed yet.';
    return `${counted(reviewed, 'game')} reviewed, with ${counted(mistakes, 'mistake')} of yours.`;
  });
}
