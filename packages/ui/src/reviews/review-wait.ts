import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GamesReport } from '@chessdrills/contracts/http';
import { REVIEW_ALLOWANCE } from '@chessdrills/drills/review/limits';
import { CountPipe } from '../numbers/quantities';
import { WhenPipe } from '../time/when';
import { waitsForTomorrow } from './review-progress';

/** Why games are not being reviewed now, if they are not. */
@Component({
  selector: 'app-review-wait',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, RouterLink, WhenPipe],
  host: { class: 'contents' },
  template: `
    @let it = report();
    @if (allowance(); as allowance) {
      <p>
        <strong>{{ it.waiting | count: 'game waits' : 'games wait' }} for tomorrow.</strong>
        You get {{ allowance.aDay }} more reviews each day, next on {{ allowance.renewsAt | when }}.
        @if (allowance.aDay < forMember) {
          <a routerLink="/membership">Members get {{ forMember }} a day.</a>
        }
      </p>
    } @else if (it.isEngineDown && it.waiting) {
      <p><strong>The engine is down.</strong> Your games are kept, and their review goes on once it is back.</p>
    }
  `,
  styles: `
    p {
      padding: 0.75rem 1rem;
      border-radius: 12px;
      background: var(--well);
    }
  `,
})
export class ReviewWait {
  readonly report = input.required<GamesReport>();

  protected readonly forMember = REVIEW_ALLOWANCE.aDayForMember;
  protected readonly allowance = computed(() => (waitsForTomorrow(this.report()) ? this.report().allowance : null));
}
