import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { type GameTree, resultOf, withResult } from '@chessdrills/chess';
import type { GameResult } from '@chessdrills/chess/pgn';
import { Store } from '@ngrx/store';
import { submittedFields } from '../../../remote/fields';
import { BoardActions } from '../board.actions';
import { ToolDialog } from '../tool-dialog';

const ROSTER = ['White', 'Black', 'Event', 'Site', 'Date', 'Round'];
const RESULTS: [GameResult, string][] = [
  ['*', 'Unfinished'],
  ['1-0', 'White won'],
  ['0-1', 'Black won'],
  ['1/2-1/2', 'Drawn'],
];

@Component({
  selector: 'app-tags-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ToolDialog],
  template: `
    <app-tool-dialog #dialog label="Tags" heading="The game’s tags">
      <form class="stack" (submit)="save($event); dialog.close()">
        <div class="fields">
          @for (tag of tags(); track tag) {
            <label class="field">
              <span>{{ tag.name }}</span>
              <!-- Prefixed, as a field named like a property of its form would hide that property. -->
              <input
                autocomplete="off"
                [name]="prefix + tag.name"
                [value]="tag.value"
                [placeholder]="tag.name === 'Date' ? 'YYYY.MM.DD' : ''"
              />
            </label>
          }
          @for (current of [result()]; track current) {
            <label class="field">
              <span>Result</span>
              <select name="result" [disabled]="isDecided()">
                @for (it of results; track it) {
                  <option [value]="it[0]" [selected]="it[0] === current">{{ it[1] }}</option>
                }
              </select>
              @if (isDecided()) {
                <small>The last position decides it.</small>
              }
            </label>
          }
        </div>
        <button class="button primary">Save</button>
      </form>
    </app-tool-dialog>
  `,
  styles: `
    :host {
      display: flex;
    }
  `,
})
export class TagsDialog {
  readonly game = input.required<GameTree>();

  private readonly store = inject(Store);
  private readonly given = computed(() => this.game().tags);
  protected readonly prefix = 'tag-';
  protected readonly result = computed(() => resultOf(this.game()));
  protected readonly results = RESULTS;
  protected readonly isDecided = computed(() => resultOf(withResult(this.game(), '*')) !== '*');
  protected readonly tags = computed(() =>
    [...new Set([...ROSTER, ...Object.keys(this.given())])].map((name) => ({
      name,
      // PGN writes what is unknown as question marks.
      value: (this.given()[name] ?? '').replace(/^[?.]+$/, ''),
    })),
  );

  protected save(event: Event): void {
    const fields = submittedFields(event);
    const tags = Object.fromEntries(this.tags().map(({ name }) => [name, fields[this.prefix + name] ?? '']));
    const result = RESULTS.find(([value]) => value === fields['result'])?.[0] ?? this.result();
    this.store.dispatch(BoardActions.tagged({ tags, result }));
  }
}
