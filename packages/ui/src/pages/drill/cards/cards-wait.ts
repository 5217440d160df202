import { ChangeDetectionStrategy, Component } from '@angular/core';
import { liveReport } from '../../games/live-report';
import { ReviewStatus } from '../../games/review-status';
import { ReviewWait } from '../../games/review-wait';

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
