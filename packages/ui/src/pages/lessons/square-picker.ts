import { ChangeDetectionStrategy, Component, ElementRef, inject, model } from '@angular/core';
import type { SquareName } from 'chessops';
import { Board } from '../../board/board';
import { ARROWS, pointOf, squareAt } from '../../board/geometry';

/** Lies over a board, and picks a square by click or by the arrow keys. */
@Component({
  selector: 'app-square-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'application',
    tabindex: '0',
    'aria-label': 'Pick a square with the arrow keys',
    '(click)': 'onClick($event)',
    '(keydown)': 'onKey($event)',
  },
  template: '',
  styles: `
    :host {
      position: absolute;
      inset: 0;
      z-index: 6;
      border-radius: 8px;
      cursor: pointer;
    }
  `,
})
export class SquarePicker {
  readonly square = model.required<SquareName>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly orientation = inject(Board).orientation;

  protected onClick({ clientX, clientY }: MouseEvent): void {
    const { left, top, width } = this.host.getBoundingClientRect();
    this.square.set(
      squareAt({ x: ((clientX - left) * 8) / width, y: ((clientY - top) * 8) / width }, this.orientation()),
    );
  }

  protected onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const { x, y } = pointOf(this.square(), this.orientation());
    this.square.set(squareAt({ x: x + step.x, y: y + step.y }, this.orientation()));
  }
}
