import { ChangeDetectionStrategy, Component, computed, effect, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Changes } from '../api/changes';
import type { Failure } from '../api/failure';
import { request } from '../api/request';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { Notice } from '../notice/notice';
import { WhenPipe } from '../time/when';
import { DropZone } from '../files/drop-zone';
import { BytesPipe, CountPipe } from '../numbers/quantities';
import { ImportCard } from './import-card';
import type { LibraryScope } from './library-scope';
import { Uploads } from './uploads';

const POLL_MILLIS = 500;

/** Uploading, the imports under way, and the libraries. */
@Component({
  selector: 'app-library-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BytesPipe, CountPipe, DropZone, ImportCard, Notice, QueryStatus, RouterLink, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './library-table.html',
})
export class LibraryTable {
  readonly scope = input.required<LibraryScope>();

  private readonly uploads = inject(Uploads);
  protected readonly list = query(() => request(`GET ${this.scope().api}`), {
    pollMillis: ({ imports }) => imports.some(({ failure }) => !failure) && POLL_MILLIS,
  });
  protected readonly refusals = signal<Failure[]>([]);
  protected readonly games = computed(
    () => this.list.value()?.libraries.reduce((sum, { games }) => sum + games, 0) ?? 0,
  );

  /** An import that this page has seen under way keeps its card when it is done. */
  private readonly watched = signal<ReadonlySet<string>>(new Set());
  private readonly finished = computed(
    () => this.list.value()?.libraries.filter(({ id }) => this.watched().has(id)) ?? [],
  );
  protected readonly cards = computed(() =>
    [...this.finished(), ...(this.list.value()?.imports ?? [])].sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
  );

  constructor() {
    const changes = inject(Changes);
    const finishedCount = computed(() => this.finished().length);
    effect(() => this.list.value()?.imports.forEach(({ id }) => this.watch(id)));
    // The page's other queries may show the new library too.
    effect(() => finishedCount() > 0 && changes.announce());
  }

  protected async upload(files: File[]): Promise<void> {
    this.refusals.set([]);
    const scope = this.scope();
    for (const file of files) {
      const failure = await this.uploads.send(scope, file, (id) => this.watch(id));
      if (failure) this.refusals.update((all) => [...all, { ...failure, detail: `${file.name}: ${failure.detail}` }]);
    }
  }

  private watch(id: string): void {
    this.watched.update((ids) => (ids.has(id) ? ids : new Set(ids).add(id)));
  }
}
