import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { GamesReport } from '@chessdrills/contracts/http';
import { CountPipe } from '../../../numbers/quantities';
import { MonthChart } from './month-chart';

@Component({
  selector: 'app-trend',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, MonthChart],
  host: { class: 'card', role: 'region', 'aria-labelledby': 'mistake-rate' },
  template: `
    @let rate = report().overall;
    @let months = report().byMonth;
    <div class="stack tight">
      <h2 id="mistake-rate">Mistakes per 100 moves</h2>
      <p class="figure">{{ rate.per100.toFixed(1) }}</p>
      <p>
        Likely {{ rate.low.toFixed(1) }} to {{ rate.high.toFixed(1) }}, from your {{ rate.moves | count: 'move' }} in
        {{ rate.games | count: 'game' }}.
      </p>
      <p class="small soft">
        @if (months.length > 1) {
          Each band is a month’s 95% interval. Where bands overlap, the difference may be chance. Opponents and time
          controls move this figure too.
        } @else if (months.length) {
          The band is the 95% interval, which narrows with more games. A trend appears once you have games from another
          month.
        } @else {
          These games have no dates, so there is no trend by month.
        }
      </p>
    </div>
    @if (months.length) {
      <app-month-chart [months]="months" [style.max-width.rem]="4 + 8 * months.length" />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 1rem 3rem;
    }
    div {
      flex: 1 1 19rem;
    }
    app-month-chart {
      flex: 3 1 24rem;
    }
    .figure {
      font-size: 3rem;
    }
  `,
})
export class Trend {
  readonly report = input.required<GamesReport>();
}
