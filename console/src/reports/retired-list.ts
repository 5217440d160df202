import { ChangeDetectionStrategy, Component } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { Board } from '@chessdrills/ui/board/board';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-retired-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, Board, Pager, QueryStatus, WhenPipe],
  host: { class: 'stack' },
  template: `
    <app-query-status [of]="retired" />
    @if (retired.value(); as page) {
      @for (position of page.positions; track position.id) {
        <article class="card">
          <app-board [fen]="position.fen" />
          <div class="stack">
            <h2>Retired {{ position.retiredAt | when }}</h2>
            <code class="small soft">{{ position.fen }}</code>
            <app-action-dialog
              label="Restore"
              heading="Restore this position?"
              reason="optional"
              [request]="restore(position.id)"
            >
              <p>It can be asked again.</p>
            </app-action-dialog>
          </div>
        </article>
      } @empty {
        <p class="card empty">No position is retired.</p>
      }
      <app-pager [of]="retired" />
    }
  `,
  styleUrl: './position-card.css',
})
export class RetiredList {
  protected readonly retired = pagedQuery((pageToken) =>
    request('GET /admin/retired-positions', { query: { pageSize: 10, pageToken } }),
  );

  protected restore(id: string) {
    return ({ reason }: Fields) =>
      request('POST /admin/retired-positions/:id/restore', {
        params: { id },
        body: { reason },
        confirmation: 'Position restored.',
      });
  }
}
