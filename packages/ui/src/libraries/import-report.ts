import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Library } from '@chessdrills/contracts/http';
import { Fact } from '../fact/fact';
import { request } from '../api/request';
import { Pager, pagedQuery } from '../remote/pager';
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
    <app-query-status [of]="notes" />
    @if (notes.value(); as page) {
      <app-notes-table [label]="heading()" [notes]="page.notes" />
      <app-pager [label]="heading() + ', pages'" [of]="notes" />
    }
  `,
})
export class ImportNoteList {
  readonly scope = input.required<LibraryScope>();
  readonly id = input.required<string>();
  readonly kind = input.required<'skipped' | 'warning'>();

  protected readonly heading = computed(() => (this.kind() === 'skipped' ? 'Skipped games' : 'Warnings'));
  protected readonly notes = pagedQuery((pageToken) =>
    request(`GET ${this.scope().api}/:id/notes`, {
      params: { id: this.id() },
      query: { kind: this.kind(), pageSize: PAGE_SIZE, pageToken },
    }),
  );
}

@Component({
  selector: 'app-import-report',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, Fact, ImportNoteList, LibraryLetters],
  host: { class: 'card stack', role: 'region', 'aria-label': 'Import report' },
  template: `
    @let it = library();
    <h2>Import report</h2>
    <dl class="facts">
      <div appFact="Games accepted">{{ it.games | count }}</div>
      <div appFact="Duplicates dropped">{{ it.duplicates | count }}</div>
      <div appFact="Games skipped">{{ it.skipped | count }}</div>
      <div appFact="Warnings">{{ it.warnings | count }}</div>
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
