import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { OwnGameSource } from '@chessdrills/contracts/http';
import { request } from '../../api/request';
import { Notice } from '../../notice/notice';
import { CountPipe } from '../../numbers/quantities';
import { ActionDialog } from '../../remote/action-dialog';
import { Change } from '../../remote/change';
import { WhenPipe } from '../../time/when';
import { sourceName } from './words';

@Component({
  selector: 'app-source-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, CountPipe, Notice, WhenPipe],
  host: { class: 'stack' },
  template: `
    <ul class="stack">
      @for (source of sources(); track source.id) {
        @let name = sourceName(source);
        <li class="row apart">
          <div>
            <p>
              <strong
                ><bdi>{{ name }}</bdi></strong
              >
            </p>
            <p class="small soft">
              {{ source.games | count: 'game' }}.
              @if (source.fetchedAt; as time) {
                {{ source.site === 'file' ? 'Updated' : 'Fetched' }} on {{ time | when }}.
              }
              @if (source.variants; as count) {
                {{ count | count: 'game of a variant was' : 'games of variants were' }} left out.
              }
            </p>
            @if (source.problem; as problem) {
              <p class="small problem">{{ problem.message }}</p>
            }
          </div>
          <div class="row">
            @if (source.site !== 'file') {
              @let isFetching = source.state === 'fetching';
              <button
                type="button"
                class="button compact"
                [attr.aria-disabled]="isFetching"
                (click)="isFetching || fetch(source)"
              >
                {{ isFetching ? 'Fetching…' : 'Fetch now' }} <span class="visually-hidden">{{ name }}</span>
              </button>
            }
            <app-action-dialog
              label="Remove"
              heading="Remove these games?"
              danger
              [subject]="name"
              [request]="removal(source)"
            >
              <p>
                <strong
                  ><bdi>{{ name }}</bdi></strong
                >
                has {{ source.games | count: 'game' }}. Their reviews and their cards are removed too. This cannot be
                undone.
              </p>
            </app-action-dialog>
          </div>
        </li>
      }
    </ul>
    <app-notice [failure]="change.failure()" />
  `,
  styles: `
    li + li {
      padding-top: 1rem;
      border-top: 1px solid var(--line);
    }
    li > :first-child {
      flex: 1 1 14rem;
    }
    .problem {
      color: var(--miss);
      overflow-wrap: anywhere;
    }
  `,
})
export class SourceList {
  readonly sources = input.required<OwnGameSource[]>();

  protected readonly sourceName = sourceName;
  protected readonly change = new Change();

  protected fetch({ id }: OwnGameSource): void {
    const confirmation = 'Looking for new games.';
    void this.change.send(request('POST /games/sources/:id/fetch', { params: { id }, confirmation }));
  }

  protected removal({ id }: OwnGameSource) {
    return () => request('DELETE /games/sources/:id', { params: { id }, confirmation: 'The games were removed.' });
  }
}
