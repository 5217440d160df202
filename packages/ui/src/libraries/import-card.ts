import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Library } from '@chessdrills/contracts/http';
import { request } from '../api/request';
import { Change } from '../remote/change';
import { Notice } from '../notice/notice';
import { CountPipe } from '../numbers/quantities';
import { NotesTable } from './notes-table';
import type { LibraryScope } from './library-scope';
import { Uploads } from './uploads';

const STAGES = {
  uploading: 'Uploading',
  waiting: 'Waiting to be imported',
  importing: 'Importing',
  ready: 'Imported',
  failed: 'Not imported',
};

/** An import, from the first byte to its outcome. */
@Component({
  selector: 'app-import-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, NotesTable, Notice, RouterLink],
  host: { class: 'card stack', role: 'group', '[attr.aria-label]': '"Import of " + library().name' },
  template: `
    @let it = library();
    <div class="row apart">
      <p role="status">
        <strong>{{ stages[it.state] }}:</strong>&ngsp;<bdi>{{ it.name }}</bdi>
      </p>
      @if (it.state === 'ready') {
        <a class="button compact primary" [routerLink]="[scope().link, it.id]">See the report</a>
      } @else {
        <button type="button" class="button compact" [attr.aria-disabled]="change.busy()" (click)="remove()">
          {{ it.failure ? 'Dismiss' : 'Cancel' }}
        </button>
      }
    </div>
    @if (it.failure; as failure) {
      <app-notice [failure]="{ outage: false, reason: null, detail: failure.cause }">Nothing was kept.</app-notice>
      @if (failure.skipped.length) {
        <app-notes-table label="Skipped games" [notes]="failure.skipped" />
      }
      @if (failure.skipped.length && it.skipped > failure.skipped.length) {
        <p class="small soft">These are the first of {{ it.skipped | count }}.</p>
      }
    } @else {
      @if (it.state === 'waiting') {
        <progress [attr.aria-label]="stages[it.state]"></progress>
      } @else if (it.state !== 'ready') {
        <progress max="100" [value]="percent()" [attr.aria-label]="stages[it.state]"></progress>
      }
      <p class="small soft">
        @if (it.state === 'uploading') {
          {{ percent() }}% sent.
          {{
            sentFromHere()
              ? 'Keep this tab open.'
              : 'If the tab that was sending it is closed, cancel and upload again.'
          }}
        } @else if (it.state === 'waiting') {
          It is read when its turn comes, even if you leave.
        } @else if (it.state === 'ready') {
          {{ it.games | count: 'game' }} accepted, {{ it.duplicates | count: 'duplicate' }},
          {{ it.skipped | count }} skipped.
          @if (it.sample[0]; as text) {
            If “<bdi>{{ text }}</bdi
            >” has wrong letters, the report can read the file again.
          }
        } @else {
          {{ percent() }}% read, {{ it.games | count: 'game' }} so far. The import goes on if you leave.
        }
      </p>
    }
    <app-notice [failure]="change.failure()" />
  `,
  styles: `
    :host {
      gap: 0.6rem;
    }
    .row {
      flex-wrap: nowrap;
    }
    .button {
      flex: none;
    }
  `,
})
export class ImportCard {
  readonly scope = input.required<LibraryScope>();
  readonly library = input.required<Library>();
  readonly removed = output();

  private readonly uploads = inject(Uploads);
  private readonly page = inject(DOCUMENT);
  protected readonly change = new Change();
  protected readonly stages = STAGES;
  protected readonly percent = computed(() => Math.floor(this.library().progress * 100));
  protected readonly sentFromHere = computed(() => this.uploads.sending().includes(this.library().id));

  protected async remove(): Promise<void> {
    const { id, failure } = this.library();
    this.uploads.stop(id);
    const confirmation = failure ? undefined : 'Import cancelled.';
    const done = await this.change.send(request(`DELETE ${this.scope().api}/:id`, { params: { id }, confirmation }));
    if (!done) return;
    // The button goes with its card.
    this.page.querySelector('main')?.focus({ preventScroll: true });
    this.removed.emit();
  }
}
