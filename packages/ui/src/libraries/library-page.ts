import { ChangeDetectionStrategy, Component, computed, inject, input, signal, viewChild } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { request, urlOf } from '../api/request';
import { ActionDialog } from '../remote/action-dialog';
import type { Fields } from '../remote/fields';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { WhenPipe } from '../time/when';
import { CountPipe } from '../numbers/quantities';
import { GameSearch } from './game-search';
import { ImportCard } from './import-card';
import { ImportReport } from './import-report';
import { LastPositions } from './last-positions';
import { LevelLinks } from './level-links';
import { hasUnchecked, LibraryChecks } from './library-checks';
import { LibraryPositions } from './library-positions';
import { LibraryUses } from './library-uses';
import type { LibraryScope } from './library-scope';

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
    LibraryChecks,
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
            <a class="button compact" download [href]="exportUrl()">Export PGN</a>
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
            <app-library-uses [library]="it" />
          }
          @if (it.published) {
            <h3>Practise on it</h3>
          }
          @if (it.published || !scope().isSite) {
            <app-level-links [library]="it.id" [levels]="it.levels" />
            @if (hasUnchecked(it)) {
              <app-library-checks [library]="it" />
            }
          }
        </section>
        @if (!scope().isSite) {
          <app-library-positions [library]="it" />
        }
        @if (!onlyPositions() || it.skipped || it.warnings) {
          <app-import-report [scope]="scope()" [library]="it" />
          <app-game-search [scope]="scope()" [id]="id()" />
        }
      }
    }
  `,
})
export class LibraryPage {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();

  private readonly router = inject(Router);
  private readonly params = computed(() => ({ id: this.id() }));
  protected readonly exportUrl = computed(() =>
    urlOf(request(`GET ${this.scope().api}/:id/export`, { params: this.params() })),
  );
  private readonly deleted = signal(false);
  protected readonly library = query(
    () => (this.deleted() ? null : request(`GET ${this.scope().api}/:id`, { params: this.params() })),
    {
      pollMillis: ({ state }) => state !== 'ready' && state !== 'failed' && 1_000,
    },
  );

  protected readonly hasUnchecked = hasUnchecked;
  private readonly positions = viewChild(LibraryPositions);
  protected readonly onlyPositions = computed(() => this.positions()?.hasGames() === false);

  protected readonly rename = ({ name = '' }: Fields) =>
    request(`PATCH ${this.scope().api}/:id`, { params: this.params(), body: { name }, confirmation: 'Renamed.' });

  protected readonly remove = ({ reason, evenIfLast }: Fields) =>
    request(`DELETE ${this.scope().api}/:id`, {
      params: this.params(),
      body: { reason, evenIfLast: Boolean(evenIfLast) },
      confirmation: 'Library deleted.',
    });

  protected leave(): void {
    this.deleted.set(true);
    void this.router.navigateByUrl(this.scope().link);
  }
}
