import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Arrow } from '@chessdrills/drills';
import { Board } from '../board/board';
import { rayBetween } from '../board/geometry';
import { moveOutline } from '../board/move-arrow';

/** In squares. A thin arrow stops short of the piece that it points at. */
const GAP = 0.3;

/** The kinds differ in shape as well as colour: a defence ends in a bar, and an x-ray's shaft is dashed. */
function outlineOf(kind: Arrow['kind'], length: number): { shaft: string; head: string } {
  if (kind === 'move') return { shaft: '', head: moveOutline(length) };
  const tip = length - GAP;
  return kind === 'defence'
    ? { shaft: `M${GAP} 0H${tip - 0.05}`, head: `M${tip - 0.1}-.18h.1v.36h-.1Z` }
    : { shaft: `M${GAP} 0H${tip - 0.2}`, head: `M${tip - 0.26}-.16L${tip} 0L${tip - 0.26} .16Z` };
}

/** Laid over a board, it draws those of a refutation's arrows that belong on one position of its line. */
@Component({
  selector: 'app-refutation-arrows',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg viewBox="0 0 8 8" aria-hidden="true">
      @for (shape of shapes(); track shape) {
        <g [class]="shape.kind" [attr.transform]="shape.transform">
          <path class="edge" [attr.d]="shape.shaft" />
          <path class="head" [attr.d]="shape.head" />
          <path class="shaft" [attr.d]="shape.shaft" />
        </g>
      }
    </svg>
  `,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      z-index: 4;
      color: #c2410c;
      stroke-linecap: round;
      stroke-linejoin: round;
      opacity: 0.92;
      pointer-events: none;
    }
    .defence {
      color: #0d5c63;
    }
    .edge {
      stroke: #fff;
      stroke-width: 0.135;
    }
    .shaft {
      stroke: currentColor;
      stroke-width: 0.08;
    }
    .head {
      fill: currentColor;
      stroke: #fff;
      stroke-width: 0.055;
      paint-order: stroke;
    }
    .xray :not(.head) {
      stroke-dasharray: 0.1 0.19;
    }
  `,
})
export class RefutationArrows {
  readonly arrows = input.required<readonly Arrow[]>();
  /** How many of the line's moves have been played on the board. */
  readonly ply = input(0);

  private readonly orientation = inject(Board).orientation;

  protected readonly shapes = computed(() =>
    this.arrows()
      .filter(({ ply }) => ply === this.ply())
      .map(({ from, to, kind }) => {
        const { transform, length } = rayBetween(from, to, this.orientation());
        return { kind, transform, ...outlineOf(kind, length) };
      }),
  );
}
