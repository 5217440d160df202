import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { PieceExchange } from '@chessdrills/contracts/http';
import { Board } from '../../../board/board';
import { pointOf } from '../../../board/geometry';
import { Icon } from '../../../icon/icon';
import { isRight } from './pieces';

/** A tick or a cross on each square that is explained. The panel says the same to screen readers. */
@Component({
  selector: 'app-exchange-marks',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { 'aria-hidden': 'true' },
  template: `
    @for (mark of marks(); track $index) {
      <div
        class="square"
        [class.lit]="mark.shown"
        [style.left.%]="mark.x * 12.5"
        [style.top.%]="mark.y * 12.5"
        (pointerdown)="picked.emit($index)"
      >
        <span class="box" [class.wrong]="!mark.right"><app-icon [name]="mark.right ? 'tick' : 'cross'" /></span>
      </div>
    }
  `,
  styleUrl: './marks.css',
  styles: `
    .square {
      box-shadow: inset 0 0 0 calc(var(--square) * 0.04) var(--mark);
      cursor: pointer;
    }
  `,
})
export class ExchangeMarks {
  readonly pieces = input.required<readonly PieceExchange[]>();
  readonly shown = input.required<PieceExchange>();
  readonly picked = output<number>();

  private readonly orientation = inject(Board).orientation;

  protected readonly marks = computed(() =>
    this.pieces().map((piece) => ({
      ...pointOf(piece.square, this.orientation()),
      right: isRight(piece),
      shown: piece === this.shown(),
    })),
  );
}
