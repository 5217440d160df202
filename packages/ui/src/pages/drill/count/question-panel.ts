import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { QuestionOf } from '@chessdrills/contracts/http';
import type { Entry, EntryInput } from '../../../count/entry';
import { Keypad } from '../../../count/keypad';
import type { Mark } from '../../../count/marks';
import { SquareRow } from '../../../count/square-row';
import { Autofocus } from '../../../keyboard/autofocus';
import { leadUpMoves } from './lead-up';
import { LeadUpRow } from './lead-up-row';

@Component({
  selector: 'app-question-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Keypad, LeadUpRow, SquareRow],
  host: { class: 'panel' },
  template: `
    <div class="task">
      <h2>{{ heading() }}</h2>
      <p class="soft">{{ moves().length ? 'Play the moves in your head. ' : '' }}White’s pieces first, then Black’s.</p>
    </div>
    @if (moves().length) {
      <app-lead-up-row label="Count after" [moves]="moves()" />
    }
    <app-square-row class="large" [marks]="marks()" (picked)="entered.emit({ kind: 'select', square: $event })" />
    <div class="keys">
      <div class="with-keyboard">
        <p class="hints small soft">
          <span><kbd>0</kbd>–<kbd>9</kbd> count</span>
          <span><kbd>←</kbd> <kbd>→</kbd> move</span>
          <span><kbd>Backspace</kbd> erase</span>
        </p>
      </div>
      <app-keypad
        appAutofocus
        [squares]="question()?.squares ?? []"
        [entry]="entry()"
        [more]="(question()?.lists ?? 'none') === 'none'"
        [locked]="locked()"
        (entered)="entered.emit($event)"
        (submitted)="submitted.emit()"
      />
    </div>
  `,
  styles: `
    :host {
      gap: var(--panel-gap);
    }
    .task,
    .hints {
      display: var(--beside);
    }
    .task h2 {
      margin-bottom: 0.25rem;
    }
    .hints {
      margin-bottom: 0.75rem;
      text-align: center;
    }
    .hints span {
      margin: 0 0.4rem;
    }
    .keys {
      margin-top: auto;
    }
    /* Where the row does not fit, the pills on the board do its job, and it remains for screen readers. */
    @media (max-width: 639px) and (max-height: 649px) and (max-aspect-ratio: 1.199), (max-height: 299px) {
      app-square-row {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  `,
})
export class QuestionPanel {
  /** Null while the first one is on its way. */
  readonly question = input.required<QuestionOf<'count'> | null>();
  readonly entry = input.required<Entry>();
  readonly marks = input.required<readonly Mark[]>();
  readonly locked = input.required<boolean>();
  readonly entered = output<EntryInput>();
  readonly submitted = output();

  protected readonly moves = computed(() => leadUpMoves(this.question()));
  protected readonly heading = computed(() => {
    const mark = this.marks().find(({ current }) => current);
    if (!mark) return 'Finding a position…';
    return this.moves().length ? `How many will count on ${mark.square}?` : `How many count on ${mark.square}?`;
  });
}
