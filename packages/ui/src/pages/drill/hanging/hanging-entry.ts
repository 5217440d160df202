import { ChangeDetectionStrategy, Component, computed, input, output, type WritableSignal } from '@angular/core';
import { Autofocus } from '../../../keyboard/autofocus';
import { isFreeEnter, isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { toggleNone, toggleSquare, type Ticks } from './ticks';

/** What is ticked, in words, and ticking by typing a square. As an `application`, it gets a screen reader's keys. */
@Component({
  selector: 'app-hanging-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, LeavesFocus],
  host: { class: 'panel', '(document:keydown)': 'onKey($event)' },
  template: `
    <div class="question">
      <h2>{{ waiting() ? 'Finding a position…' : 'Which pieces hang?' }}</h2>
      <p class="soft">Tick each piece, White or Black, that can be won by taking it, whoever is to move.</p>
    </div>
    <p class="ticked" aria-live="polite">{{ said() }}</p>
    <div
      class="entry"
      role="application"
      tabindex="-1"
      aria-label="Your answer. Type the square of each piece that hangs, or N for none, then Enter."
      appAutofocus
      appLeavesFocus
    >
      <div class="hints small soft">
        <div class="with-keyboard">
          <p>
            <span><kbd>e</kbd><kbd>4</kbd> tick a square</span>
            <span><kbd>←</kbd> <kbd>→</kbd> <kbd>Space</kbd> move and tick</span>
          </p>
        </div>
      </div>
      <div class="panel-actions">
        <button
          type="button"
          class="button none"
          [disabled]="locked()"
          [attr.aria-pressed]="ticks().ticked?.length === 0"
          (click)="toggleNone()"
        >
          None <kbd class="with-keyboard" aria-hidden="true">N</kbd>
        </button>
        <button type="button" class="button primary" [disabled]="locked() || !ticks().ticked" (click)="submit()">
          Submit <kbd class="with-keyboard" aria-hidden="true">Enter</kbd>
        </button>
      </div>
    </div>
  `,
  styleUrl: '../parts.css',
  styles: `
    :host {
      gap: var(--panel-gap);
    }
    .question,
    .ticked {
      padding: 0 4px;
    }
    h2 {
      margin-bottom: 0.25rem;
    }
    .ticked {
      min-height: 1lh;
      overflow: var(--panel-overflow);
      font-weight: 650;
    }
    .entry {
      position: sticky;
      bottom: 0;
    }
    .none[aria-pressed='true'] {
      background: var(--mark);
      color: var(--black-side);
    }
  `,
})
export class HangingEntry {
  readonly draft = input.required<WritableSignal<Ticks>>();
  /** Names by square. */
  readonly pieces = input.required<ReadonlyMap<string, string>>();
  readonly waiting = input.required<boolean>();
  readonly locked = input.required<boolean>();
  readonly submitted = output<string[]>();

  protected readonly ticks = computed(() => this.draft()());
  protected readonly said = computed(() => {
    const { ticked, typed } = this.ticks();
    if (typed) return typed.length === 1 ? `${typed}…` : `There is nothing to tick on ${typed}.`;
    if (!ticked) return this.waiting() ? '' : 'Nothing ticked yet.';
    return ticked.length ? `${ticked.map((square) => this.pieces().get(square)).join(', ')}.` : 'Nothing hangs.';
  });

  protected toggleNone(): void {
    this.draft().update(toggleNone);
  }

  protected submit(): void {
    const { ticked } = this.ticks();
    if (ticked) this.submitted.emit(ticked);
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.locked() || event.repeat || !isPlainKey(event)) return;
    const key = event.key.toLowerCase();
    const square = this.ticks().typed + key;
    if (isFreeEnter(event)) this.submit();
    else if (key === 'n') this.toggleNone();
    else if (this.pieces().has(square)) this.draft().update((ticks) => toggleSquare(ticks, square));
    else if (/^[a-h][1-8]$/.test(square)) this.setTyped(square);
    else if (/^[a-h]$/.test(key)) this.setTyped(key);
    else if (key === 'backspace' || key === 'escape') this.setTyped('');
    else return;
    event.preventDefault();
  }

  private setTyped(typed: string): void {
    this.draft().update((ticks) => ({ ...ticks, typed }));
  }
}
