import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Board } from '../../../board/board';
import { pointOf } from '../../../board/geometry';
import type { Mark } from '../../../count/marks';
import { Pill } from '../../../count/pill';
import { HOTTEST } from './heat';

export interface Cell extends Mark {
  /** Once it is marked. */
  error?: number;
}

/** Two boxes on each square that is asked, and afterwards the heat map. The panel says the same to screen readers. */
@Component({
  selector: 'app-count-grid',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pill],
  host: { 'aria-hidden': 'true' },
  template: `
    @for (cell of placed(); track cell.key) {
      <div
        class="cell"
        [class]="cell.heat"
        [class.current]="cell.current"
        [attr.data-square]="cell.square"
        [style.left.%]="cell.x * 12.5"
        [style.top.%]="cell.y * 12.5"
        (pointerdown)="picked.emit($index)"
      >
        @if (!explaining()) {
          <app-pill [class.unfilled]="cell.unfilled" [white]="cell.white" [black]="cell.black" [cursor]="cell.cursor" />
          @if (cell.error) {
            <span class="error">{{ cell.error }}</span>
          }
        }
      </div>
    }
  `,
  styleUrls: ['./count-grid.css', './heat.css'],
})
export class CountGrid {
  readonly cells = input.required<readonly Cell[]>();
  /** There are arrows, which the numbers would hide. */
  readonly explaining = input.required<boolean>();
  readonly picked = output<number>();

  private readonly orientation = inject(Board).orientation;

  protected readonly placed = computed(() =>
    this.cells().map((cell) => {
      const { x, y } = pointOf(cell.square, this.orientation());
      const heat = cell.error && !this.explaining() ? `heat-${Math.min(cell.error, HOTTEST)}` : '';
      return { ...cell, x, y, key: y * 8 + x, heat, unfilled: cell.white === null && cell.black === null };
    }),
  );
}
