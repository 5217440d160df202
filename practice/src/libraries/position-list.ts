import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { StoredPosition } from '@chessdrills/web/practice/database';
import { ActionDialog } from '@chessdrills/web/remote/action-dialog';
import type { ChangeRequest } from '@chessdrills/web/remote/change';
import { query } from '@chessdrills/web/remote/query';
import { QueryStatus } from '@chessdrills/web/remote/query-status';

@Component({
  selector: 'app-position-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, QueryStatus, RouterLink],
  template: `
    <app-query-status [of]="positions" />
    <ul class="stack tight">
      @for (position of positions.value(); track position.fen) {
        <li class="row apart">
          <a routerLink="/board" [queryParams]="{ fen: position.fen }"
            ><bdi>{{ position.name }}</bdi></a
          >
          <app-action-dialog
            danger
            label="Remove"
            heading="Remove this position?"
            [subject]="position.name"
            [request]="removing(position)"
          />
        </li>
      }
    </ul>
  `,
  styles: `
    a {
      flex: 1;
      overflow-wrap: anywhere;
    }
  `,
})
export class PositionList {
  protected readonly positions = query<StoredPosition[]>(() => '/board/positions');

  protected removing({ fen }: StoredPosition): () => ChangeRequest {
    return () => ({ method: 'DELETE', path: `/board/positions/${encodeURIComponent(fen)}`, confirmation: 'Removed.' });
  }
}
