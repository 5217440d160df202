import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { currentSquare, type Entry, type EntryInput } from '../../../count/entry';
import { Keypad } from '../../../count/keypad';
import { Pill } from '../../../count/pill';
import { Autofocus } from '../../../keyboard/autofocus';
import type { Cell } from './count-grid';

@Component({
  selector: 'app-board-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Keypad, Pill],
  host: { class: 'panel' },
  template: `
    <div class="task">
      <h2>{{ cell() ? 'Count every square' : 'Finding a position…' }}</h2>
      <p class="soft">White’s pieces first, then Black’s. A blank is zero.</p>
      @if (cell(); as cell) {
        <p class="current" aria-hidden="true">
          {{ cell.square }}
          <small class="soft">{{ number() }} of {{ cells().length }}</small>
          <app-pill [white]="cell.white" [black]="cell.black" [cursor]="cell.cursor" />
        </p>
      }
    </div>
    <p class="brief small">
      <strong>{{ cell() ? 'How many pieces count on ' + cell()?.square + '?' : 'Finding a position…' }}</strong>
      <span class="soft">Answer for each box. A blank is zero.</span>
    </p>
    <div class="entry">
      <div class="hints small soft">
        <div class="with-keyboard">
          <p>
            <span><kbd>0</kbd>–<kbd>9</kbd> count</span>
            <span><kbd>Space</kbd> next square</span>
            <span><kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> move</span>
            <span><kbd>Backspace</kbd> erase</span>
          </p>
        </div>
      </div>
      <app-keypad
        appAutofocus
        grid
        more
        [squares]="squares()"
        [entry]="entry()"
        [locked]="locked()"
        (entered)="entered.emit($event)"
        (submitted)="submitted.emit()"
      >
        <button type="button" class="button" [disabled]="locked()" (click)="entered.emit({ kind: 'skip' })">
          Skip
        </button>
      </app-keypad>
    </div>
  `,
  styleUrl: '../parts.css',
  styles: `
    .brief {
      display: var(--beneath);
      margin-bottom: 4px;
      padding: 0 4px;
      line-height: 1.25;
    }
    .brief strong {
      display: block;
    }
    .current {
      display: flex;
      align-items: center;
      gap: 0.75rem;
      margin: 1rem 0;
      padding: 0.75rem 1.25rem;
      border-radius: 12px;
      background: var(--mark-wash);
      font-size: 1.6rem;
      font-weight: 700;
    }
    small {
      flex: 1;
      font-size: 0.875rem;
      font-weight: 400;
    }
    @media (max-height: 719px) {
      .current {
        display: none;
      }
    }
  `,
})
export class BoardEntry {
  readonly cells = input.required<readonly Cell[]>();
  readonly entry = input.required<Entry>();
  readonly locked = input.required<boolean>();
  readonly entered = output<EntryInput>();
  readonly submitted = output();

  protected readonly squares = computed(() => this.cells().map(({ square }) => square));
  protected readonly number = computed(() => currentSquare(this.entry()) + 1);
  protected readonly cell = computed(() => this.cells().find(({ current }) => current));
}
