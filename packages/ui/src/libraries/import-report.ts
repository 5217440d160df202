import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Library } from '@chessdrills/contracts/http';
import { request } from '../api/request';
import { Pager, pageTrail } from '../remote/pager';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { CountPipe } from '../numbers/quantities';
import { LibraryLetters } from './library-letters';
import { NotesTable } from './notes-table';
import type { LibraryScope } from './library-scope';

const PAGE_SIZE = 10;

@Component({
  selector: 'app-import-notes',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NotesTable, Pager, QueryStatus],
  host: { class: 'stack' },
  template: `
    <h3>{{ heading() }}</h3>
    <app-query-status [of]="page" />
    @if (page.value(); as page) {
      <app-notes-table [label]="heading()" [notes]="page.notes" />
      <app-pager [label]="heading() + ', pages'" [trail]="trail" [next]="page.nextPageToken" />
    }
  `,
})
export class ImportNoteList {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();
  readonly kind = input.required<'skipped' | 'warning'>();

  protected readonly heading = computed(() => (this.kind() === 'skipped' ? 'Skipped games' : 'Warnings'));
  protected readonly trail = pageTrail(this.id);
  protected readonly page = query(() =>
    request(`GET ${this.scope().api}/:id/notes`, {
      params: { id: this.id() },
      query: { kind: this.kind(), pageSize: PAGE_SIZE, pageToken: this.trail().at(-1) },
    }),
  );
}

@Component({
  selector: 'app-import-report',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, ImportNoteList, LibraryLetters],
  host: { class: 'card stack', role: 'region', 'aria-label': 'Import report' },
  template: `
    @let it = library();
    <h2>Import report</h2>
    <dl class="facts">
      <div>
        <dt>Games accepted</dt>
        <dd>{{ it.games | count }}</dd>
      </div>
      <div>
        <dt>Duplicates dropped</dt>
        <dd>{{ it.duplicates | count }}</dd>
      </div>
      <div>
        <dt>Games skipped</dt>
        <dd>{{ it.skipped | count }}</dd>
      </div>
      <div>
        <dt>Warnings</dt>
        <dd>{{ it.warnings | count }}</dd>
      </div>
    </dl>
    @if (it.fileBytes && (it.sample.length || it.encoding)) {
      <app-library-letters [scope]="scope()" [library]="it" />
    }
    @if (it.skipped) {
      <app-import-notes kind="skipped" [scope]="scope()" [id]="library().id" />
    }
    @if (it.warnings) {
      <app-import-notes kind="warning" [scope]="scope()" [id]="library().id" />
    }
  `,
})
export class ImportReport {
  readonly scope = input.required<LibraryScope>();
  readonly library = input.required<Library>();
}
