import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Board } from '../board/board';
import { pointOf } from '../board/geometry';
import type { Mark } from './marks';
import { Pill } from './pill';

/** The marked squares, each with its pill at its foot. The row of squares says the same to screen readers. */
@Component({
  selector: 'app-board-marks',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Pill],
  host: { 'aria-hidden': 'true' },
  template: `
    @for (mark of placed(); track mark.key) {
      <div
        class="mark"
        [class.current]="mark.current"
        [class.aside]="explaining() && !mark.current"
        [class.bottom]="mark.y === 7"
        [style.left.%]="mark.x * 12.5"
        [style.top.%]="mark.y * 12.5"
        (pointerdown)="picked.emit($index)"
      >
        @if (!explaining()) {
          <app-pill [white]="mark.white" [black]="mark.black" [cursor]="mark.cursor" />
        }
      </div>
    }
  `,
  styles: `
    .mark {
      position: absolute;
      width: 12.5%;
      height: 12.5%;
      background: color-mix(in srgb, var(--mark) 30%, var(--light-square));
      box-shadow:
        inset 0 0 0 calc(var(--square) * 0.06) var(--mark),
        0 0 0 1px #7a4d00;
      cursor: pointer;
      forced-color-adjust: none;
    }
    .aside {
      background: none;
      box-shadow: inset 0 0 0 calc(var(--square) * 0.04) var(--mark);
    }
    .current {
      background: var(--mark);
      box-shadow: 0 0 0 max(2px, var(--square) * 0.035) var(--black-side);
    }
    app-pill {
      position: absolute;
      bottom: -0.6em;
      left: 50%;
      z-index: 5;
      font-size: max(12px, var(--square) * 0.21);
      translate: -50%;
    }
    .bottom app-pill {
      bottom: -0.35em;
    }
  `,
})
export class BoardMarks {
  readonly marks = input.required<readonly Mark[]>();
  /** There are arrows, whose heads the pills would hide. */
  readonly explaining = input.required<boolean>();
  readonly picked = output<number>();

  private readonly orientation = inject(Board).orientation;

  // Keyed by place on the screen, so that a mark appears and goes but never moves.
  protected readonly placed = computed(() =>
    this.marks().map((mark) => {
      const { x, y } = pointOf(mark.square, this.orientation());
      return { ...mark, x, y, key: y * 8 + x };
    }),
  );
}
