import { DecimalPipe } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, viewChild } from '@angular/core';
import type { RandomGameRequest } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { request } from '../../../api/request';
import { Change } from '../../../remote/change';
import { query } from '../../../remote/query';
import { QueryStatus } from '../../../remote/query-status';
import { Notice } from '../../../notice/notice';
import { BoardActions } from '../board.actions';
import { ToolDialog } from '../tool-dialog';
import { readSource } from './read-source';

@Component({
  selector: 'app-random-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DecimalPipe, Notice, QueryStatus, ToolDialog],
  template: `
    <app-tool-dialog label="Random game" heading="A random game from…">
      <app-query-status [of]="sources" />
      @if (sources.value(); as found) {
        <ul class="choices" [attr.aria-busy]="change.busy()">
          @for (library of found.libraries; track library.id) {
            <li>
              <button type="button" (click)="draw({ libraryId: library.id })">
                <bdi>{{ library.name }}</bdi>
                <span class="small soft">
                  {{ library.games | number }} {{ library.games === 1 ? 'game' : 'games'
                  }}{{ library.own ? ', yours' : '' }}
                </span>
              </button>
            </li>
          } @empty {
            <li class="soft">No library has any games yet.</li>
          }
        </ul>
      }
      <app-notice [failure]="change.failure()" />
    </app-tool-dialog>
  `,
  styleUrl: './choices.css',
})
export class RandomDialog {
  private readonly store = inject(Store);
  private readonly dialog = viewChild(ToolDialog);
  private readonly isShown = computed(() => this.dialog()?.shown());

  protected readonly sources = query(() => (this.isShown() ? request('GET /board/libraries') : null));
  protected readonly change = new Change();

  protected async draw(body: RandomGameRequest): Promise<void> {
    const drawn = await this.change.send(request('POST /board/random-game', { body }));
    if (!drawn) return;
    const read = await readSource(new Blob([drawn.value.pgn]));
    if ('game' in read) {
      this.dialog()?.close();
      this.store.dispatch(
        BoardActions.gameOpened({ game: read.game, text: `A game from ${drawn.value.libraryName}.` }),
      );
    } else {
      const why = 'error' in read ? read.error : 'That game cannot be shown.';
      this.change.failure.set({ outage: false, reason: null, detail: `${why} Draw another.` });
    }
  }
}
