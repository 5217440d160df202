import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { TrendPoint } from '@chessdrills/contracts/http';
import {
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { fromEvent } from 'rxjs';
import { WhenPipe } from '../shared/ui/when';
import { answersText, figure, type Measure } from './measures';

Chart.register(LineController, LineElement, PointElement, Filler, CategoryScale, LinearScale, Tooltip);

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const HOUR = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const when = new WhenPipe();

/** Times of day while all the points are of one day. */
function labelsOf(points: TrendPoint[]): string[] {
  const times = points.map(({ time }) => new Date(time));
  const format = new Set(times.map((time) => time.toDateString())).size > 1 ? DAY : HOUR;
  return times.map((time) => format.format(time));
}

/** A picture only: the same figures are in a table beside it. */
@Component({
  selector: 'app-trend-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<canvas #canvas aria-hidden="true"></canvas>`,
  // A canvas cannot use the theme's variables, so it reads them back from properties that draw nothing.
  styles: `
    :host {
      position: relative;
      display: block;
      height: 100%;
    }
    canvas {
      position: absolute;
      border: 0 solid var(--line);
      outline-color: var(--brand-wash);
      color: var(--ink-soft);
      caret-color: var(--brand);
    }
  `,
})
export class TrendChart {
  readonly measure = input.required<Measure>();
  readonly points = input.required<TrendPoint[]>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly schemeChanged = toSignal(fromEvent(matchMedia('(prefers-color-scheme: dark)'), 'change'));
  private chart?: Chart;

  constructor() {
    afterRenderEffect(() => {
      this.schemeChanged();
      this.chart?.destroy();
      this.chart = this.draw(this.canvas().nativeElement, this.measure(), this.points());
    });
    inject(DestroyRef).onDestroy(() => this.chart?.destroy());
  }

  private draw(canvas: HTMLCanvasElement, measure: Measure, points: TrendPoint[]): Chart {
    const { color, caretColor: brand, outlineColor: wash, borderTopColor: line, fontFamily } = getComputedStyle(canvas);
    const ticks = { color, font: { family: fontFamily }, maxTicksLimit: 4 };
    const look = { backgroundColor: wash, borderColor: brand, pointBackgroundColor: brand, borderWidth: 2, fill: true };
    const captions = points.map((point) => `${figure(measure, measure.of(point))} over ${answersText(point.answers)}`);
    const times = points.map(({ time }) => when.transform(time));
    return new Chart(canvas, {
      type: 'line',
      data: { labels: labelsOf(points), datasets: [{ data: points.map(measure.of), pointRadius: 2, ...look }] },
      options: {
        animation: false,
        maintainAspectRatio: false,
        locale: 'en-GB',
        interaction: { mode: 'index', intersect: false },
        plugins: {
          tooltip: {
            displayColors: false,
            callbacks: {
              title: ([item]) => item && times[item.dataIndex],
              label: ({ dataIndex }) => captions[dataIndex],
            },
          },
        },
        scales: {
          x: { grid: { display: false }, border: { color: line }, ticks: { ...ticks, maxRotation: 0 } },
          y: { beginAtZero: true, grid: { color: line }, border: { display: false }, ticks },
        },
      },
    });
  }
}
