import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { DailyCounts } from '@chessdrills/contracts/http';
import type { Query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { DailyChart } from './daily-chart';

export interface Series {
  counts: DailyCounts;
  headline: number;
  caption: string;
}

@Component({
  selector: 'app-chart-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DailyChart, QueryStatus],
  host: { class: 'card stack tight', role: 'group', '[attr.aria-label]': 'label()' },
  template: `
    <h2 class="eyebrow">{{ label() }}</h2>
    <app-query-status [of]="source()" />
    @if (series(); as series) {
      <p>
        <span class="figure">{{ series.headline.toLocaleString('en-GB') }}</span>&ngsp;<span class="small soft">{{
          series.caption
        }}</span>
      </p>
      <app-daily-chart [label]="label()" [counts]="series.counts" [type]="type()" />
    }
  `,
  styles: `
    :host {
      min-height: 16.75rem;
    }
    .figure {
      margin-right: 0.25rem;
      font-size: 2rem;
    }
  `,
})
export class ChartCard {
  readonly label = input.required<string>();
  readonly source = input.required<Query<unknown>>();
  readonly series = input.required<Series | undefined>();
  readonly type = input<'bar' | 'line'>('bar');
}
