import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { LevelLinks } from '@chessdrills/ui/libraries/level-links';
import { LibraryTable } from '@chessdrills/ui/libraries/library-table';
import type { LibraryScope } from '@chessdrills/ui/libraries/library-scope';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';

@Component({
  selector: 'app-libraries-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CountPipe, LevelLinks, LibraryTable, QueryStatus],
  host: { class: 'page medium' },
  template: `
    <h1>Libraries</h1>
    <section class="card stack">
      <h2>Practise</h2>
      <app-query-status [of]="choices" />
      @if (choices.value()) {
        <label class="field">
          <span>Positions from</span>
          <select #select (change)="chosenId.set(select.value)">
            <option value="">All published libraries</option>
            @for (group of groups(); track group.label) {
              <optgroup [label]="group.label">
                @for (library of group.libraries; track library.id) {
                  <option [value]="library.id">{{ library.name }} ({{ library.games | count: 'game' }})</option>
                }
              </optgroup>
            }
          </select>
        </label>
        <app-level-links [library]="chosen()?.id" [levels]="chosen()?.levels ?? publishedLevels()" />
      }
    </section>
    <section class="stack">
      <h2>Your own games</h2>
      <p class="soft">Upload games to practise on. They are private to you, and never ranked.</p>
      <app-library-table [scope]="scope()" />
    </section>
  `,
})
export class LibrariesPage {
  readonly scope = input.required<LibraryScope>();

  protected readonly choices = query(() => request('GET /practice-libraries'));
  private readonly libraries = computed(() => this.choices.value()?.libraries ?? []);
  private readonly published = computed(() => this.libraries().filter(({ own }) => !own));
  protected readonly publishedLevels = computed(() => this.published().flatMap(({ levels }) => levels));
  protected readonly groups = computed(() =>
    [
      { label: 'Published', libraries: this.published() },
      { label: 'Your own', libraries: this.libraries().filter(({ own }) => own) },
    ].filter(({ libraries }) => libraries.length > 0),
  );
  protected readonly chosenId = signal('');
  protected readonly chosen = computed(() => this.libraries().find(({ id }) => id === this.chosenId()));
}
