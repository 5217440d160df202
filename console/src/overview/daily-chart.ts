import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { DailyCounts } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '@chessdrills/ui/charts/chart-canvas';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

@Component({
  selector: 'app-daily-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCanvas],
  template: `
    <app-chart-canvas [draw]="draw" />
    <ul class="visually-hidden" [attr.aria-label]="label() + ', on the days that had any'">
      @for (point of counts(); track point.day) {
        @if (point.count > 0) {
          <li>{{ point.day }}: {{ point.count }}</li>
        }
      }
    </ul>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
    }
  `,
})
export class DailyChart {
  readonly label = input.required<string>();
  readonly counts = input.required<DailyCounts>();
  /** Bars for what happens in a day, a line for what stands at its end. */
  readonly type = input<'bar' | 'line'>('bar');

  protected readonly draw: DrawChart = ({ brand, wash, line, ticks }) => {
    const look =
      this.type() === 'bar'
        ? { backgroundColor: brand, borderRadius: 2 }
        : { backgroundColor: wash, borderColor: brand, borderWidth: 2, pointRadius: 0, fill: true };
    return {
      type: this.type(),
      data: {
        labels: this.counts().map(({ day }) => DAY.format(new Date(day))),
        datasets: [{ label: this.label(), data: this.counts().map(({ count }) => count), ...look }],
      },
      options: {
        interaction: { mode: 'index', intersect: false },
        plugins: { tooltip: { displayColors: false } },
        scales: {
          x: {
            grid: { display: false },
            border: { color: line },
            ticks: { ...ticks, maxTicksLimit: 5, maxRotation: 0 },
          },
          y: {
            beginAtZero: true,
            grid: { color: line },
            border: { display: false },
            ticks: { ...ticks, maxTicksLimit: 4, precision: 0 },
          },
        },
      },
    };
  };
}
