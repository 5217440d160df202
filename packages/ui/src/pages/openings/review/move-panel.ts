import { afterNextRender, ChangeDetectionStrategy, Component, ElementRef, inject, input, output } from '@angular/core';
import { MoveField } from '../../../board/move-field';

/** Takes a typed move, under its content. It stays while a line flows on, so that the focus does. */
@Component({
  selector: 'app-move-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MoveField],
  host: { class: 'panel' },
  template: `
    <section class="panel-body" tabindex="0" aria-label="The line"><ng-content /></section>
    <div class="panel-actions">
      <app-move-field label="Your move" [fen]="fen()" [disabled]="disabled()" (moved)="moved.emit($event.san)" />
      <button type="button" class="button compact" [attr.aria-disabled]="disabled()" (click)="gaveUp.emit(); focus()">
        {{ isShown() ? 'Play it for me' : 'Show me' }}
      </button>
    </div>
  `,
  styles: `
    .panel-actions {
      align-items: start;
    }
    app-move-field {
      flex: 1;
      min-width: 0;
    }
    button {
      min-height: 44px;
      white-space: nowrap;
    }
  `,
})
export class MovePanel {
  readonly fen = input.required<string>();
  readonly disabled = input.required<boolean>();
  /** The move is on show already. */
  readonly isShown = input(false);
  readonly moved = output<string>();
  readonly gaveUp = output();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    afterNextRender(() => this.focus());
  }

  protected focus(): void {
    // A touch screen's keyboard would cover the board.
    const first = matchMedia('(hover: none)').matches ? 'section' : 'input';
    this.host.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }
}
