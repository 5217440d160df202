import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { pointOf, squareAt } from '@chessdrills/ui/board/geometry';
import type { SheetQuestion } from '../answer-board';

/** Room to answer a question with a pencil. */
@Component({
  selector: 'app-answer-space',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @switch (question().drill) {
      @case ('count') {
        @for (square of question().task.squares; track square) {
          <p>
            <strong>{{ square }}</strong> White <span class="blank"></span> Black <span class="blank"></span>
          </p>
        }
      }
      @case ('board') {
        <div class="squares" aria-hidden="true" [style.--side]="side()">
          @for (square of squares(); track square) {
            <span>{{ square }}</span>
          }
        </div>
      }
      @case ('result') {
        @for (result of ['White won', 'Draw', 'Black won']; track result) {
          <p><span class="box"></span> {{ result }}</p>
        }
      }
      @default {
        <p>Answer <span class="blank"></span></p>
        <p>Why? <span class="blank"></span></p>
        <p><span class="blank"></span></p>
      }
    }
  `,
  styles: `
    p {
      display: flex;
      align-items: end;
      gap: 1.5mm;
      height: 8.5mm;
    }
    strong {
      width: 6mm;
    }
    .blank {
      flex: 1;
      border-bottom: 1px solid #555;
    }
    .box {
      width: 4mm;
      height: 4mm;
      border: 1px solid;
    }
    .squares {
      display: grid;
      grid-template-columns: repeat(var(--side), 1fr);
      height: 34mm;
      border: solid #555;
      border-width: 1px 0 0 1px;
      color: #555;
      font-size: calc(2.5pt + 16pt / var(--side));
      line-height: 1;
    }
    .squares span {
      padding: 1px;
      border: solid;
      border-width: 0 1px 1px 0;
    }
  `,
})
export class AnswerSpace {
  readonly question = input.required<SheetQuestion>();

  /** Only a quarter's squares are marked. */
  protected readonly side = computed(() => (this.question().task.squares.length > 0 ? 4 : 8));
  protected readonly squares = computed(() => {
    const [{ task, orientation }, side] = [this.question(), this.side()];
    const { x, y } = pointOf(task.squares[0] ?? 'a1', orientation);
    return Array.from({ length: side * side }, (_, i) =>
      squareAt({ x: x - (x % side) + (i % side), y: y - (y % side) + Math.floor(i / side) }, orientation),
    );
  });
}
