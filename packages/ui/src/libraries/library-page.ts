import { ChangeDetectionStrategy, Component, computed, inject, input, signal, viewChild } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { LibraryDetail } from '@chessdrills/contracts/http';
import { ActionDialog } from '../remote/action-dialog';
import type { ChangeRequest } from '../remote/change';
import type { Fields } from '../remote/fields';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { WhenPipe } from '../time/when';
import { CountPipe } from './figures';
import { GameSearch } from './game-search';
import { ImportCard } from './import-card';
import { ImportReport } from './import-report';
import { LastPositions } from './last-positions';
import { LevelLinks } from './level-links';
import { LibraryPositions } from './library-positions';
import { LibraryUses } from './library-uses';
import { libraryPath, type LibraryScope } from './library-scope';

@Component({
  selector: 'app-library-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ActionDialog,
    CountPipe,
    GameSearch,
    ImportCard,
    ImportReport,
    LastPositions,
    LevelLinks,
    LibraryPositions,
    LibraryUses,
    QueryStatus,
    RouterLink,
    WhenPipe,
  ],
  host: { '[class]': 'scope().isSite ? "stack" : "page medium"' },
  template: `
    <div class="stack tight">
      <p class="small"><a [routerLink]="scope().link">All libraries</a></p>
      <h1>
        <bdi>{{ library.value()?.name ?? 'Library' }}</bdi>
      </h1>
    </div>
    <app-query-status [of]="library" />
    @if (library.value(); as it) {
      @if (it.state !== 'ready') {
        <app-import-card [scope]="scope()" [library]="it" (removed)="leave()" />
      } @else {
        <div class="row apart">
          <p class="soft">
            {{ it.games | count: (onlyPositions() ? 'position' : 'game') }}, added {{ it.createdAt | when: 'day' }}
          </p>
          <div class="row">
            <app-action-dialog label="Rename" heading="Rename this library" [request]="rename">
              <label class="field">
                <span>Name</span>
                <input name="name" required maxlength="100" autocomplete="off" [defaultValue]="it.name" />
              </label>
            </app-action-dialog>
            <a class="button compact" download [href]="'/api/v1' + path() + '/export'">Export PGN</a>
            <app-action-dialog
              label="Delete"
              heading="Delete this library?"
              danger
              [reason]="scope().isSite ? 'optional' : undefined"
              [request]="remove"
              (done)="leave()"
            >
              <p>Its games go for good, so export them first if you may want them. Past answers stand.</p>
              <app-last-positions [ranked]="it.lastRanked" [practice]="it.lastPublished" />
            </app-action-dialog>
          </div>
        </div>
        <section class="card stack">
          <h2>{{ scope().isSite ? 'In play' : 'Practise on it' }}</h2>
          @if (scope().isSite) {
            <app-library-uses [path]="path()" [library]="it" />
          }
          @if (it.published) {
            <h3>Practise on it</h3>
          }
          @if (it.published || !scope().isSite) {
            <app-level-links [library]="it.id" [levels]="it.levels" />
          }
        </section>
        @if (!scope().isSite) {
          <app-library-positions [path]="path()" [library]="it" />
        }
        @if (!onlyPositions() || it.skipped || it.warnings) {
          <app-import-report [scope]="scope()" [path]="path()" [library]="it" />
          <app-game-search [path]="path()" />
        }
      }
    }
  `,
})
export class LibraryPage {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  protected readonly path = computed(() => libraryPath(this.scope(), this.id()));
  private readonly deleted = signal(false);
  protected readonly library = query<LibraryDetail>(() => (this.deleted() ? null : this.path()), {
    pollMillis: ({ state }) => state !== 'ready' && state !== 'failed' && 1_000,
  });

  private readonly positions = viewChild(LibraryPositions);
  protected readonly onlyPositions = computed(() => this.positions()?.hasGames() === false);

  protected readonly rename = ({ name }: Fields): ChangeRequest => ({
    method: 'PATCH',
    path: this.path(),
    body: { name },
    confirmation: 'Renamed.',
  });

  protected readonly remove = ({ reason, evenIfLast }: Fields): ChangeRequest => ({
    method: 'DELETE',
    path: this.path(),
    body: { reason, evenIfLast: Boolean(evenIfLast) },
    confirmation: 'Library deleted.',
  });

  protected leave(): void {
    this.deleted.set(true);
    void this.router.navigateByUrl(this.scope().link);
  }
}
