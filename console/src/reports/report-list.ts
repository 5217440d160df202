import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { ReportCard } from './report-card';

const FEW_POSITIONS = 1_000;

@Component({
  selector: 'app-report-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pager, QueryStatus, ReportCard],
  host: { class: 'stack' },
  template: `
    <app-query-status [of]="reports" />
    @if (reports.value(); as page) {
      @for (report of page.reports; track report.id) {
        <app-report-card [report]="report" [fewLeft]="fewLeft()" />
      } @empty {
        <p class="card empty">No {{ state() }} reports.</p>
      }
      <app-pager [of]="reports" />
    }
  `,
})
export class ReportList {
  readonly state = input.required<'open' | 'closed'>();

  protected readonly reports = pagedQuery((pageToken) =>
    request('GET /admin/reports', { query: { state: this.state(), pageSize: 10, pageToken } }),
  );
  private readonly statistics = query(() => request('GET /admin/statistics/libraries'));
  protected readonly fewLeft = computed(() => {
    const { rankedPositions = 0, publishedPositions = 0 } = this.statistics.value() ?? {};
    return [rankedPositions, publishedPositions].some((count) => count > 0 && count < FEW_POSITIONS);
  });
}
