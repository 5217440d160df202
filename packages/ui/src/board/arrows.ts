import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { arrowShapes } from '@chessdrills/content/board/arrow-shapes';
import type { PieceReason } from '@chessdrills/contracts/http';
import { Board } from './board';
import { pointOf } from './geometry';

/** Why a square has its counts: arrows from the pieces that count, crosses on those that do not, rings on the cause. */
@Component({
  selector: 'app-arrows',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <!-- Shafts pass under the pieces, so that one in the middle of a battery stays whole. -->
    <svg class="under" viewBox="0 0 8 8" aria-hidden="true">
      @for (point of causes(); track point) {
        <circle class="cause" r="0.46" [attr.cx]="point.x + 0.5" [attr.cy]="point.y + 0.5" />
      }
      @for (shape of shapes(); track shape) {
        <path
          [class]="shape.piece.counts ? 'arrow ' + shape.piece.color : 'barred'"
          [attr.transform]="shape.transform"
          [attr.d]="shape.path"
        />
      }
    </svg>
    <svg viewBox="0 0 8 8" aria-hidden="true">
      @for (shape of shapes(); track shape) {
        <path [class]="shape.piece.color" [attr.transform]="shape.transform" [attr.d]="shape.head" />
      }
      @for (point of barred(); track point) {
        <g class="cross" [attr.transform]="'translate(' + (point.x + 0.79) + ' ' + (point.y + 0.21) + ')'">
          <circle r="0.19" />
          <path d="M-.07-.07l.14.14M.07-.07l-.14.14" />
        </g>
      }
    </svg>
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      z-index: 4;
      pointer-events: none;
      stroke-linejoin: round;
    }
    .under {
      z-index: 1;
      stroke-linecap: round;
    }
    .white,
    .black {
      stroke-width: 0.055;
      paint-order: stroke;
    }
    .white {
      fill: var(--white-side);
      stroke: var(--black-side);
    }
    .black {
      fill: var(--black-side);
      stroke: var(--white-side);
    }
    .barred,
    .cause {
      fill: none;
      stroke: #a83c0c;
    }
    .barred {
      stroke-width: 0.08;
      stroke-dasharray: 0 0.15;
    }
    .cause {
      stroke-width: 0.045;
    }
    .cross {
      fill: #a83c0c;
      stroke: #fff;
      stroke-width: 0.045;
    }
  `,
})
export class Arrows {
  readonly square = input.required<string>();
  readonly pieces = input.required<readonly PieceReason[]>();

  private readonly orientation = inject(Board).orientation;
  private readonly uncounted = computed(() => this.pieces().filter(({ counts }) => !counts));

  protected readonly shapes = computed(() => arrowShapes(this.square(), this.pieces(), this.orientation()));
  protected readonly barred = computed(() => this.uncounted().map(({ from }) => pointOf(from, this.orientation())));
  protected readonly causes = computed(() =>
    this.uncounted()
      .flatMap(({ involved }) => involved)
      .map((square) => pointOf(square, this.orientation())),
  );
}
