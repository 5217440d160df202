import { ApplicationRef, ChangeDetectionStrategy, Component, inject, input, linkedSignal, output } from '@angular/core';
import { type LegalMove, positionFromFen, readMove } from '@chessdrills/chess';

let fields = 0;

/** A typed move, in any notation. A refused one stays in the field, above the reason. */
@Component({
  selector: 'app-move-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <form class="field" (submit)="submit($event, box)">
      <input
        #box
        type="text"
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        [placeholder]="label()"
        [readOnly]="disabled()"
        [attr.aria-label]="label()"
        [attr.aria-invalid]="error() ? true : null"
        [attr.aria-describedby]="errorId"
        (input)="error.set('')"
      />
      <button class="button compact" [attr.aria-disabled]="disabled()">Play</button>
    </form>
    <p class="small" aria-live="assertive" [id]="errorId">{{ error() }}</p>
  `,
  styles: `
    :host {
      display: block;
    }
    form.field {
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 6px;
    }
    p {
      color: var(--miss);
      overflow-wrap: anywhere;
    }
    p:not(:empty) {
      margin-top: 0.3rem;
    }
  `,
})
export class MoveField {
  /** A legal position. */
  readonly fen = input.required<string>();
  readonly label = input('Type a move');
  /** Takes no move, but keeps the focus, so that the next can be typed as soon as it is wanted. */
  readonly disabled = input(false);
  readonly moved = output<LegalMove>();

  private readonly app = inject(ApplicationRef);
  protected readonly errorId = `move-error-${fields++}`;
  protected readonly error = linkedSignal({ source: this.fen, computation: () => '' });

  protected submit(event: Event, box: HTMLInputElement): void {
    event.preventDefault();
    // On a busy page, keys outrun drawing, and the inputs would still hold the last position.
    this.app.tick();
    if (this.disabled()) return;
    const reading = readMove(positionFromFen(this.fen()), box.value);
    if ('error' in reading) {
      this.error.set(reading.error);
      box.select();
    } else {
      box.value = '';
      this.moved.emit(reading);
    }
  }
}
