import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Evaluation } from '@chessdrills/drills';
import { evaluationText } from './evaluation-text';

/** In percent. A won position stays clear of the edge, so that its dot is whole. */
const REACH = 42;

/** White's winning chances along a line of moves. A pointer picks a move, and the keys are left to the page's stepper. */
@Component({
  selector: 'app-evaluation-graph',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <svg aria-hidden="true" (pointerdown)="pick($event)" (pointermove)="$event.buttons === 1 && pick($event)">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="white" [attr.d]="outline()" />
        <path class="level" d="M0 50H100" />
      </svg>
      @if (points()[ply()]; as point) {
        <line class="now" y2="100%" [attr.x1]="point.x + '%'" [attr.x2]="point.x + '%'" />
      }
      @for (point of markedPoints(); track point) {
        <circle r="5" [attr.cx]="point.x + '%'" [attr.cy]="point.y + '%'" />
      }
    </svg>
    <p class="small" aria-hidden="true">
      @if (points()[ply()]; as point) {
        <span class="soft">{{ point.name }}</span>
        <span>{{ point.words }}</span>
        <strong>{{ point.figure }}</strong>
      }
    </p>
    <ol class="visually-hidden" aria-label="The evaluation, move by move">
      @for (point of points(); track $index) {
        <li>{{ point.name }}: {{ point.spoken }}</li>
      }
    </ol>
  `,
  styles: `
    :host {
      position: relative;
      display: grid;
      gap: 2px;
    }
    :host > svg {
      width: 100%;
      height: var(--graph-height, 80px);
      border: 1px solid var(--line-strong);
      border-radius: 8px;
      background: var(--black-side);
      cursor: pointer;
      touch-action: pan-y;
      forced-color-adjust: none;
    }
    .white {
      fill: var(--white-side);
    }
    .level {
      stroke: var(--line-strong);
      stroke-dasharray: 3 3;
      vector-effect: non-scaling-stroke;
    }
    .now {
      stroke: var(--mark-line);
      stroke-width: 3;
    }
    circle {
      fill: #c2410c;
      stroke: #fff;
      stroke-width: 1.5;
    }
    p {
      display: flex;
      gap: 0.5rem;
      min-height: 1lh;
      padding: 0 4px;
    }
    p .soft {
      margin-right: auto;
    }
  `,
})
export class EvaluationGraph {
  /** One for the start, and then one after each move. */
  readonly evaluations = input.required<readonly Evaluation[]>();
  /** Of each of those positions, such as "After Nf3". */
  readonly names = input.required<readonly string[]>();
  /** The position on the board, which may be outside the graph. */
  readonly ply = input.required<number>();
  /** The plies that get a dot. */
  readonly marked = input<readonly number[]>([]);
  readonly picked = output<number>();

  private readonly plies = computed(() => Math.max(1, this.evaluations().length - 1));
  protected readonly points = computed(() =>
    this.evaluations().map((evaluation, ply) => ({
      x: 2 + (96 * ply) / this.plies(),
      y: 50 - REACH * evaluation.chances,
      name: this.names()[ply],
      ...evaluationText(evaluation),
    })),
  );
  protected readonly markedPoints = computed(() => this.marked().flatMap((ply) => this.points()[ply] ?? []));
  protected readonly outline = computed(() => {
    const points = this.points();
    return `M0 100V${points[0]?.y ?? 50}${points.map(({ x, y }) => `L${x} ${y}`).join('')}H100V100Z`;
  });

  protected pick({ currentTarget, clientX }: PointerEvent): void {
    if (!(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = this.points().map(({ x }) => Math.abs(left + (width * x) / 100 - clientX));
    this.picked.emit(distances.indexOf(Math.min(...distances)));
  }
}
