import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TableCourse } from '@chessdrills/contracts/http';
import { ChartCanvas, type DrawChart } from '@chessdrills/ui/charts/chart-canvas';
import { WhenPipe } from '@chessdrills/ui/time/when';
import type { Plugin } from 'chart.js';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const MINUTE = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const TWO_DAYS = 48 * 60 * 60_000;

/** Draws a dashed line at each time. */
function markers(times: number[], color: string): Plugin {
  return {
    id: 'resets',
    beforeDatasetsDraw({ ctx, chartArea, scales }) {
      ctx.save();
      ctx.strokeStyle = color;
      ctx.setLineDash([4, 4]);
      ctx.beginPath();
      for (const x of times.map((time) => scales['x']?.getPixelForValue(time) ?? 0)) {
        ctx.moveTo(x, chartArea.top);
        ctx.lineTo(x, chartArea.bottom);
      }
      ctx.stroke();
      ctx.restore();
    },
  };
}

/** A member's score or rank over time, with their resets marked. */
@Component({
  selector: 'app-course-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChartCanvas, WhenPipe],
  host: { class: 'stack tight' },
  template: `
    <h3 class="eyebrow">{{ label() }}</h3>
    @if (known().length > 0) {
      <app-chart-canvas [draw]="draw" />
      <ul class="visually-hidden" [attr.aria-label]="label()">
        @for (point of known(); track point.at) {
          <li>{{ point.at | when }}: {{ point.y }}</li>
        }
      </ul>
    } @else {
      <p class="empty">{{ measure() === 'rank' ? 'Not listed at any of these times.' : 'No score in this table.' }}</p>
    }
  `,
  styles: `
    :host {
      --chart-height: 190px;
      position: relative;
    }
  `,
})
export class CourseChart {
  readonly label = input.required<string>();
  readonly course = input.required<TableCourse>();
  readonly measure = input.required<'score' | 'rank'>();

  private readonly points = computed(() =>
    this.course().points.map(({ at, place: { rank, score, points } }) => {
      const value = this.measure() === 'rank' ? rank : (score?.efficiency ?? points?.meanPoints);
      return { at, x: Date.parse(at), y: value === undefined ? NaN : Number(value.toFixed(2)) };
    }),
  );
  protected readonly known = computed(() => this.points().filter(({ y }) => !Number.isNaN(y)));

  protected readonly draw: DrawChart = ({ brand, line, ticks }) => {
    const [data, isRank] = [this.points(), this.measure() === 'rank'];
    const [min = 0, max = 0] = [data[0]?.x, data.at(-1)?.x];
    const format = max - min > TWO_DAYS ? DAY : MINUTE;
    const resets = this.course().spells.flatMap(({ until }) => (until ? Date.parse(until) : []));
    const look = { borderColor: brand, backgroundColor: brand, borderWidth: 2, pointRadius: 2, clip: 6 };
    return {
      type: 'line',
      data: { datasets: [{ data, stepped: true, ...look }] },
      plugins: [markers(resets, ticks.color)],
      options: {
        interaction: { mode: 'nearest', axis: 'x', intersect: false },
        plugins: {
          tooltip: {
            displayColors: false,
            callbacks: { title: ([item]) => new WhenPipe().transform(data[item?.dataIndex ?? 0]?.at ?? '') },
          },
        },
        scales: {
          x: {
            type: 'linear',
            min,
            max,
            grid: { display: false },
            border: { color: line },
            ticks: { ...ticks, count: 4, maxRotation: 0, callback: (time) => format.format(Number(time)) },
          },
          y: {
            reverse: isRank,
            min: isRank ? 1 : undefined,
            suggestedMax: isRank ? 3 : undefined,
            grid: { color: line },
            border: { display: false },
            ticks: { ...ticks, maxTicksLimit: 5, precision: isRank ? 0 : 2 },
          },
        },
      },
    };
  };
}
