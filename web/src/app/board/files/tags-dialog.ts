import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { type GameTree, resultOf } from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import { submittedFields } from '../../shared/remote/fields';
import { BoardActions } from '../board.actions';
import { ToolDialog } from '../tool-dialog';

const ROSTER = ['White', 'Black', 'Event', 'Site', 'Date', 'Round'];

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
        </div>
        <p class="small soft">The result follows from the moves: {{ result() === '*' ? 'unfinished' : result() }}.</p>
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
    this.store.dispatch(BoardActions.tagged({ tags }));
  }
}
