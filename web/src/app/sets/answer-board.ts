import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { SetSheet } from '@chessdrills/contracts/http';
import { Board } from '@chessdrills/ui/board/board';
import { pointOf, rayBetween } from '@chessdrills/ui/board/geometry';
import { moveOutline } from '@chessdrills/ui/board/move-arrow';

export type SheetQuestion = SetSheet['questions'][number];
type Shown = SheetQuestion['task'];

/** They tie the commonest wrong answers on a board to the list beside it. */
export const WRONG_LETTERS = ['A', 'B', 'C'];

/** A question's position with what is asked, and perhaps its key and wrong answers. Words beside it say the same. */
@Component({
  selector: 'app-answer-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board],
  template: `
    <app-board [fen]="question().fen" [orientation]="question().orientation">
      <svg class="under" viewBox="0 0 8 8" aria-hidden="true">
        @for (point of asked(); track $index) {
          <rect width="0.92" height="0.92" [attr.x]="point.x + 0.04" [attr.y]="point.y + 0.04" />
        }
      </svg>
      <svg viewBox="0 0 8 8" aria-hidden="true">
        @for (layer of layers(); track $index) {
          <g [class]="layer.kind">
            @for (point of layer.rings; track $index) {
              <circle class="ring" r="0.45" [attr.cx]="point.x + 0.5" [attr.cy]="point.y + 0.5" />
            }
            @for (arrow of layer.arrows; track $index) {
              <path [attr.transform]="arrow.transform" [attr.d]="arrow.path" />
            }
          </g>
        }
        @for (badge of badges(); track $index) {
          <g class="badge" [attr.transform]="'translate(' + badge.x + ' ' + badge.y + ') scale(0.02)'">
            <circle r="10" />
            <text>{{ badge.letter }}</text>
          </g>
        }
      </svg>
    </app-board>
  `,
  styleUrl: './answer-board.css',
})
export class AnswerBoard {
  readonly question = input.required<SheetQuestion>();
  readonly showsKey = input(false);
  readonly wrong = input<readonly Shown[]>([]);

  protected readonly asked = computed(() => this.pointsOf(this.question().task.squares));
  protected readonly layers = computed(() => {
    const { task, key } = this.question();
    return [
      { kind: 'task', rings: [], arrows: this.arrowsOf(task) },
      ...this.wrong().map((answer) => ({ kind: 'wrong', rings: [], arrows: this.arrowsOf(answer) })),
      ...(this.showsKey() ? [{ kind: 'key', rings: this.pointsOf(key.squares), arrows: this.arrowsOf(key) }] : []),
    ];
  });
  /** Each letter has its own corner, so that two answers can share a square. */
  protected readonly badges = computed(() =>
    this.wrong().flatMap(({ squares, arrows }, i) =>
      this.pointsOf([...new Set([...squares, ...arrows.map(({ to }) => to)])]).map(({ x, y }) => ({
        letter: WRONG_LETTERS[i],
        x: x + (i === 1 ? 0.21 : 0.79),
        y: y + (i === 2 ? 0.79 : 0.21),
      })),
    ),
  );

  private pointsOf(squares: readonly string[]) {
    return squares.map((square) => pointOf(square, this.question().orientation));
  }

  private arrowsOf({ arrows }: Shown) {
    return arrows.map(({ from, to }) => {
      const { transform, length } = rayBetween(from, to, this.question().orientation);
      return { transform, path: moveOutline(length) };
    });
  }
}
