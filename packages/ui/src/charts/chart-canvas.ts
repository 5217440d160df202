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
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js';
import { fromEvent } from 'rxjs';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement, Filler);
Chart.register(CategoryScale, LinearScale, Tooltip);

export interface ChartTheme {
  brand: string;
  wash: string;
  line: string;
  ticks: { color: string; font: { family: string } };
}

export type DrawChart = (theme: ChartTheme) => ChartConfiguration<'bar' | 'line'>;

/** A chart in the theme's colours, drawn again when a signal in `draw` changes. Whoever shows it also gives it in words. */
@Component({
  selector: 'app-chart-canvas',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<canvas #canvas aria-hidden="true"></canvas>`,
  // A canvas cannot use the theme's variables, so it reads them back from properties that draw nothing.
  styles: `
    :host {
      position: relative;
      display: block;
      height: var(--chart-height, 150px);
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
export class ChartCanvas {
  readonly draw = input.required<DrawChart>();

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly schemeChanged = toSignal(fromEvent(matchMedia('(prefers-color-scheme: dark)'), 'change'));
  private chart?: Chart;

  constructor() {
    afterRenderEffect(() => {
      this.schemeChanged();
      this.chart?.destroy();
      const canvas = this.canvas().nativeElement;
      const {
        color,
        caretColor: brand,
        outlineColor: wash,
        borderTopColor: line,
        fontFamily,
      } = getComputedStyle(canvas);
      const chart = this.draw()({ brand, wash, line, ticks: { color, font: { family: fontFamily } } });
      this.chart = new Chart(canvas, {
        ...chart,
        options: { animation: false, maintainAspectRatio: false, locale: 'en-GB', ...chart.options },
      });
    });
    inject(DestroyRef).onDestroy(() => this.chart?.destroy());
  }
}
