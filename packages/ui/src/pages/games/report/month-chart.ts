import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { GamesReport } from '@chessdrills/contracts/http';
import { counted } from '../../../numbers/quantities';

const MOST_MONTHS = 12;
const inUtc = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
const [SHORT, LONG] = [inUtc({ month: 'short' }), inUtc({ month: 'long', year: 'numeric' })];

/** Mistakes per 100 moves in the latest months that have games: a dot for each, in a band that is its interval. */
@Component({
  selector: 'app-month-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline [attr.points]="line()" />
    </svg>
    <ol aria-label="Mistakes per 100 moves, by month" [class.crowded]="columns().length > 7">
      @for (column of columns(); track column.month) {
        <li [title]="column.text">
          <span class="visually-hidden">{{ column.text }}</span>
          <div class="plot" aria-hidden="true">
            <span class="band" [style.bottom.%]="column.low" [style.top.%]="100 - column.high"></span>
            <span class="dot" [style.bottom.%]="column.middle"></span>
            @if ($count > 3) {
              <strong [style.bottom.%]="column.high">{{ column.figure }}</strong>
            } @else {
              <strong class="beside" [style.bottom.%]="column.middle">{{ column.figure }}</strong>
              <span class="end" [style.bottom.%]="column.high">{{ column.most }}</span>
              <span class="end" [style.bottom.%]="column.low">{{ column.least }}</span>
            }
          </div>
          <p aria-hidden="true">{{ column.name }}<br />{{ column.year }}</p>
        </li>
      }
    </ol>
  `,
  styleUrl: './month-chart.css',
})
export class MonthChart {
  readonly months = input.required<GamesReport['byMonth']>();

  protected readonly columns = computed(() => {
    const months = this.months().slice(-MOST_MONTHS);
    // One short game has an interval so wide that it would flatten all the others, so a band may be cut.
    const highest = (field: 'per100' | 'high') => Math.max(1, ...months.map((month) => month[field]));
    const top = Math.min(highest('high'), months.length > 3 ? 1.8 * highest('per100') : Infinity);
    const height = (rate: number) => Math.min(100, (100 * rate) / top);
    return months.map(({ month, per100, low, high, games }, index) => {
      const [date, year] = [new Date(`${month}-01`), month.slice(0, 4)];
      return {
        month,
        name: SHORT.format(date).slice(0, 3),
        year: months[index - 1]?.month.startsWith(year) ? '' : year,
        figure: per100.toFixed(1),
        least: low.toFixed(1),
        most: high.toFixed(1),
        low: height(low),
        middle: height(per100),
        high: height(high),
        text: `${LONG.format(date)}: ${per100.toFixed(1)}, likely ${low.toFixed(1)} to ${high.toFixed(1)}, in ${counted(games, 'game')}`,
      };
    });
  });
  protected readonly line = computed(() =>
    this.columns()
      .map(({ middle }, index, { length }) => `${(100 * (index + 0.5)) / length},${100 - middle}`)
      .join(' '),
  );
}
