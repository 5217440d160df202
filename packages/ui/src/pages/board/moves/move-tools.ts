import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import {
  canBeMainLine,
  type GameStatus,
  type GameTree,
  isOnMainLine,
  moveText,
  nodeOf,
  numberedMove,
  START,
} from '@chessdrills/chess';
import { Store } from '@ngrx/store';
import type { Color } from 'chessops';
import { submittedFields } from '../../../remote/fields';
import { BoardActions } from '../board.actions';
import { ToolDialog } from '../tool-dialog';

/** What can be done at the current move. */
@Component({
  selector: 'app-move-tools',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ToolDialog],
  host: { class: 'tools', role: 'group', 'aria-label': 'This move' },
  template: `
    <app-tool-dialog #note label="Comment" [heading]="name() ? 'Comment on ' + name() : 'Comment on the game'">
      <form class="stack" (submit)="comment($event); note.close()">
        @for (it of [node()]; track it) {
          <label class="field">
            <span>Comment</span>
            <textarea name="text" rows="4" [value]="it.comment ?? ''"></textarea>
          </label>
        }
        <button class="button primary">Save</button>
      </form>
    </app-tool-dialog>
    <button type="button" class="button" [attr.aria-disabled]="!name()" (click)="store.dispatch(actions.moveDeleted())">
      Delete move
    </button>
    @if (canPromote()) {
      <button type="button" class="button" (click)="store.dispatch(actions.linePromoted())">Make main line</button>
    } @else if (canEnd()) {
      <app-tool-dialog #end [label]="status().claim ? 'Claim a draw' : 'Resign or draw'" heading="End the game">
        <button type="button" class="button" (click)="finish(null, end)">
          {{ status().claim ? 'Claim the draw' : 'Agree a draw' }}
        </button>
        <button type="button" class="button" (click)="finish('white', end)">White resigns</button>
        <button type="button" class="button" (click)="finish('black', end)">Black resigns</button>
      </app-tool-dialog>
    } @else {
      <button type="button" class="button" aria-disabled="true">Resign or draw…</button>
    }
  `,
})
export class MoveTools {
  readonly game = input.required<GameTree>();
  readonly status = input.required<GameStatus>();

  protected readonly store = inject(Store);
  protected readonly actions = BoardActions;
  protected readonly node = computed(() => nodeOf(this.game()));
  protected readonly name = computed(() =>
    this.node().id === START ? '' : numberedMove(moveText(this.game(), this.node())),
  );
  protected readonly canPromote = computed(() => !isOnMainLine(this.game()) && canBeMainLine(this.game()));
  protected readonly canEnd = computed(
    () => isOnMainLine(this.game()) && !this.status().ending && this.node().children.length === 0,
  );

  protected comment(event: Event): void {
    this.store.dispatch(BoardActions.commented({ text: submittedFields(event)['text'] ?? '' }));
  }

  protected finish(loser: Color | null, dialog: ToolDialog): void {
    dialog.close();
    this.store.dispatch(BoardActions.ended({ loser }));
  }
}
