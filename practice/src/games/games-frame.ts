import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { Notice } from '@chessdrills/ui/notice/notice';
import { BackgroundReviews } from './background-reviews';

/** Around the pages of My games. It says why the reviews have stopped, for causes that the site does not have. */
@Component({
  selector: 'app-games-frame',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterOutlet],
  host: { class: 'contents' },
  template: `
    @if (reviews.failure(); as failure) {
      <div class="page">
        <app-notice [failure]="failure" retryable (retry)="reviews.resume()" />
      </div>
    }
    <router-outlet />
  `,
  styles: '.page { padding-bottom: 0; }',
})
export class GamesFrame {
  protected readonly reviews = inject(BackgroundReviews);
}
