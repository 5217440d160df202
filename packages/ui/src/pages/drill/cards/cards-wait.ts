import { ChangeDetectionStrategy, Component } from '@angular/core';
import { liveReport } from '../../../reviews/live-report';
import { ReviewStatus } from '../../../reviews/review-status';
import { ReviewWait } from '../../../reviews/review-wait';

/** How far the reviews have got, or what holds them up, while there is no card to ask. */
@Component({
  selector: 'app-cards-wait',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ReviewStatus, ReviewWait],
  host: { class: 'contents' },
  template: `
    @if (report(); as report) {
      <app-review-status [report]="report" />
      <app-review-wait [report]="report" />
    }
  `,
})
export class CardsWait {
  protected readonly report = liveReport().value;
}
