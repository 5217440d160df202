import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { ProgressTrend } from '@chessdrills/contracts/http';
import { Choice, type Option } from '../../forms/choice';
import { WhenPipe } from '../../time/when';
import { changeIn, figure, formBasis, measuresOf, trackName } from './measures';
import { TrendChart } from './trend-chart';

type Span = 'latest' | 'overall';

const SPANS: Option<Span>[] = [
  { value: 'latest', label: 'Latest' },
  { value: 'overall', label: 'All time' },
];

@Component({
  selector: 'app-trends',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, TrendChart, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './trends.html',
  styleUrls: ['./as-table.css', './trends.css'],
})
export class Trends {
  readonly trends = input.required<ProgressTrend[]>();
  readonly penaltySeconds = input.required<number>();

  protected readonly spans = SPANS;
  protected readonly trackName = trackName;
  protected readonly formBasis = formBasis;
  protected readonly figure = figure;
  protected readonly changeIn = changeIn;

  protected readonly track = signal('');
  protected readonly span = signal<Span>('latest');
  protected readonly shown = computed(() => {
    const trend = this.trends().find(({ track }) => track === this.track()) ?? this.trends()[0];
    if (!trend) return undefined;
    const measures = measuresOf(trend.track);
    const hasEfficiency = measures.some(({ name }) => name === 'Efficiency');
    return { ...trend, points: trend[this.span()], measures, hasEfficiency };
  });
}
