import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { positionFromFen, readMove } from '@chessdrills/chess';
import { Board } from './board';
import { rayBetween } from './geometry';

/** A broad arrow from the origin along the x axis. */
export const moveOutline = (tip: number) => `M.25-.08H${tip - 0.4}V-.24L${tip} 0L${tip - 0.4} .24V.08H.25Z`;

/** Shows a move in the position of the board that it is laid over. */
@Component({
  selector: 'app-move-arrow',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (shape(); as shape) {
      <svg viewBox="0 0 8 8" aria-hidden="true"><path [attr.transform]="shape.transform" [attr.d]="shape.path" /></svg>
    }
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      z-index: 4;
      fill: var(--mark);
      stroke: var(--black-side);
      stroke-width: 0.03;
      stroke-linejoin: round;
      opacity: 0.92;
      pointer-events: none;
    }
  `,
})
export class MoveArrow {
  readonly san = input.required<string>();
  private readonly board = inject(Board);

  protected readonly shape = computed(() => {
    const move = readMove(positionFromFen(this.board.fen()), this.san());
    if ('error' in move) return null;
    const { transform, length } = rayBetween(move.uci.slice(0, 2), move.uci.slice(2, 4), this.board.orientation());
    return { transform, path: moveOutline(length) };
  });
}
