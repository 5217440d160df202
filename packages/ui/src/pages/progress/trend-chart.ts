import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { TrendPoint } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '../../charts/chart-canvas';
import { answersText, figure, type Measure } from './measures';
import { labelsOf, overTime } from './time-axis';

/** A picture only: the same figures are in a table beside it. */
@Component({
  selector: 'app-trend-chart',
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
export class TrendChart {
  readonly measure = input.required<Measure>();
  readonly points = input.required<TrendPoint[]>();

  protected readonly draw: DrawChart = (theme) => {
    const [measure, points, { brand, wash }] = [this.measure(), this.points(), theme];
    const look = { backgroundColor: wash, borderColor: brand, pointBackgroundColor: brand, borderWidth: 2, fill: true };
    const caption = (point: TrendPoint) => `${figure(measure, measure.of(point))} over ${answersText(point.answers)}`;
    return {
      type: 'line',
      data: { labels: labelsOf(points), datasets: [{ data: points.map(measure.of), pointRadius: 2, ...look }] },
      options: overTime(points, caption, theme, true),
    };
  };
}
