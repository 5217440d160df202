import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ApiRequest } from '../api/request';
import { Thumbnail } from '../board/thumbnail';
import { ActionDialog } from '../remote/action-dialog';

export interface PositionTile {
  id: string | number;
  name: string;
  fen: string;
  removal: ApiRequest;
}

/** Saved positions, each to be opened on the board, drilled or removed. */
@Component({
  selector: 'app-position-tiles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, RouterLink, Thumbnail],
  template: `
    <ul aria-label="Positions">
      @for (position of positions(); track position.id) {
        <li>
          <app-thumbnail aria-hidden="true" [fen]="position.fen" />
          <div class="stack tight">
            <div>
              <a class="name" routerLink="/board" [queryParams]="{ fen: position.fen }"
                ><bdi>{{ position.name }}</bdi></a
              >
              <p class="small soft">{{ position.fen.includes(' b ') ? 'Black' : 'White' }} to move</p>
            </div>
            <div class="row">
              <a class="button compact" routerLink="/drill/position" [queryParams]="{ fen: position.fen }">
                Drill <span class="visually-hidden">{{ position.name }}</span>
              </a>
              <app-action-dialog
                danger
                label="Remove"
                heading="Remove this position?"
                [subject]="position.name"
                [request]="removing(position)"
              >
                <p>
                  “<bdi>{{ position.name }}</bdi
                  >” goes from the library. Your past answers stand.
                </p>
              </app-action-dialog>
            </div>
          </div>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
      gap: 1rem;
    }
    li {
      display: grid;
      grid-template-columns: 104px minmax(0, 1fr);
      align-items: center;
      gap: 0.85rem;
    }
    .name {
      font-weight: 650;
      overflow-wrap: anywhere;
    }
    .row {
      gap: 6px;
    }
  `,
})
export class PositionTiles {
  readonly positions = input.required<readonly PositionTile[]>();

  protected removing({ removal }: PositionTile) {
    return () => ({ ...removal, confirmation: 'Removed.' });
  }
}
