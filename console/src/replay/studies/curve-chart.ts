import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Figure } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '@chessdrills/ui/charts/chart-canvas';
import { FigureChart, rowsOf } from './figure-chart';
import { FORMATS, type Format } from './words';

const FIRST = '1–20';
const stretchName = ({ subject }: Figure) => subject.replace(/-$/, ' on').replace('-', '–');

/** A learning curve in its band, and the same as a table. */
@Component({
  selector: 'app-curve-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCanvas, FigureChart],
  host: { class: 'stack tight' },
  template: `
    <h4 class="eyebrow">{{ label() }}</h4>
    @if (figures()[0]?.estimate) {
      <app-chart-canvas [draw]="draw" />
    }
    <app-figure-chart
      by="Answers"
      measure="Change"
      unit="answer"
      [caption]="label()"
      [format]="format()"
      [rows]="rows()"
    />
  `,
  styles: `
    :host {
      --chart-height: 190px;
    }
  `,
})
export class CurveChart {
  readonly label = input.required<string>();
  readonly figures = input.required<Figure[]>();
  readonly format = input.required<Format>();

  protected readonly rows = computed(() => rowsOf(this.figures(), stretchName));

  protected readonly draw: DrawChart = ({ brand, wash, line, ticks }) => {
    const [known, write] = [this.figures().filter(({ estimate }) => estimate), FORMATS[this.format()]];
    const series = (end: 'value' | 'low' | 'high') => [0, ...known.map(({ estimate }) => estimate?.[end] ?? NaN)];
    const edge = { borderWidth: 0, pointRadius: 0, backgroundColor: wash };
    return {
      type: 'line',
      data: {
        labels: [FIRST, ...known.map(stretchName)],
        datasets: [
          { data: series('value'), borderColor: brand, backgroundColor: brand, borderWidth: 2, clip: 6 },
          { data: series('low'), ...edge },
          { data: series('high'), ...edge, fill: '-1' },
        ],
      },
      options: {
        events: [],
        scales: {
          x: { grid: { display: false }, border: { color: line }, ticks: { ...ticks, maxRotation: 0 } },
          y: {
            grid: { color: ({ tick }) => (tick.value === 0 ? ticks.color : line) },
            border: { display: false },
            ticks: { ...ticks, maxTicksLimit: 5, callback: (value) => write(Number(value)) },
          },
        },
      },
    };
  };
}
