import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { RatingPoint } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '../../charts/chart-canvas';
import { labelsOf, overTime } from './time-axis';

/** A rating in a band as wide as its deviation. A picture only: the same figures are in a table beside it. */
@Component({
  selector: 'app-rating-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCanvas],
  template: `<app-chart-canvas [draw]="draw" />`,
  styles: `
    :host {
      --chart-height: 100%;
      display: block;
      height: 100%;
    }
  `,
})
export class RatingChart {
  readonly points = input.required<RatingPoint[]>();

  protected readonly draw: DrawChart = (theme) => {
    const [points, { brand, wash }] = [this.points(), theme];
    const line = (deviations: number) => points.map(({ rating, deviation }) => rating + deviations * deviation);
    const edge = { borderWidth: 0, pointRadius: 0, pointHoverRadius: 0 };
    const datasets = [
      { data: line(0), borderColor: brand, pointBackgroundColor: brand, borderWidth: 2, pointRadius: 0 },
      { data: line(1), ...edge, backgroundColor: wash, fill: '+1' },
      { data: line(-1), ...edge },
    ];
    const options = overTime(points, ({ rating, deviation }) => `${rating} ± ${deviation}`, theme, false);
    return { type: 'line', data: { labels: labelsOf(points), datasets }, options };
  };
}
