import { ChangeDetectionStrategy, Component, effect, ElementRef, inject, input } from '@angular/core';
import type { Color, Role } from 'chessops';

/** A piece as the board draws it, filling the width that it is given. Decoration only. */
@Component({
  selector: 'app-piece-image',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'cg-wrap', 'aria-hidden': 'true' },
  template: '',
})
export class PieceImage {
  readonly color = input.required<Color>();
  readonly kind = input.required<Role>();

  constructor() {
    // Chessground's pictures are styles of its own element, which a template cannot name.
    const piece = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.appendChild(
      document.createElement('piece'),
    );
    effect(() => (piece.className = `${this.color()} ${this.kind()}`));
  }
}
