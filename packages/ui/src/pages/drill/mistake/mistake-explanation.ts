import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { Icon } from '../../../icon/icon';
import { isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { LineExplanation } from '../tactics/line-explanation';
import type { Part } from './parts';

/** The choice among a verdict's parts, and the line and reason of the one that is on the board. */
@Component({
  selector: 'app-mistake-explanation',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, LeavesFocus, LineExplanation],
  host: { class: 'contents', '(document:keydown)': 'onKey($event)' },
  template: `
    <div class="parts" role="group" aria-label="On the board" appLeavesFocus>
      @for (each of parts(); track each.label) {
        <button
          type="button"
          class="part"
          [attr.aria-pressed]="each.label === part().label"
          (click)="chosen.emit($index)"
        >
          <app-icon [class.miss]="!each.isRight" [name]="each.isRight ? 'tick' : 'cross'" /> {{ each.label }}
        </button>
      }
    </div>
    <app-line-explanation
      [moves]="moves()"
      [playing]="part().playing"
      [motifs]="part().motifs"
      [reason]="part().reason"
      [miss]="part().label === parts()[0]?.label ? miss() : undefined"
    />
    <p class="hint with-keyboard small soft">
      <kbd>←</kbd> <kbd>→</kbd> step through the line · <kbd>1</kbd>–<kbd>{{ parts().length }}</kbd> another move
    </p>
  `,
  styleUrl: '../parts.css',
  styles: `
    .hint {
      padding: 0 4px;
    }
  `,
})
export class MistakeExplanation {
  readonly parts = input.required<Part[]>();
  readonly part = input.required<Part>();
  /** Why the player's move fails. It stands under the first part, so that it is read unasked. */
  readonly miss = input.required<string | undefined>();
  readonly chosen = output<number>();

  protected readonly moves = computed(() => [this.part().scene.move, ...this.part().line.moves]);

  protected onKey(event: KeyboardEvent): void {
    const index = Number(event.key) - 1;
    if (!this.parts()[index] || !isPlainKey(event)) return;
    event.preventDefault();
    this.chosen.emit(index);
  }
}
