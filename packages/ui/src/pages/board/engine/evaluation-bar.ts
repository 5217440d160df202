import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Evaluation } from '@chessdrills/drills';
import { evaluationText } from '../../../engine/evaluation-text';

/** The figure, the words, and a bar that is white as far as White's winning chances. */
@Component({
  selector: 'app-evaluation-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <strong>{{ text()?.figure }}</strong>
    <span class="small" [class.soft]="!text()">{{ text()?.words ?? 'The engine is thinking…' }}</span>
    <div class="bar" [class.known]="evaluation()" aria-hidden="true">
      @if (evaluation(); as it) {
        <div [style.width.%]="50 + 50 * it.chances"></div>
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: 1.6rem 10px / auto 1fr;
      align-items: center;
      row-gap: 2px;
    }
    strong:not(:empty) {
      min-width: 3.4rem;
      padding-right: 0.5rem;
      font-size: 1.2rem;
      font-variant-numeric: tabular-nums;
    }
    .bar {
      position: relative;
      grid-column: 1 / -1;
      height: 100%;
      overflow: hidden;
      border: 1px solid var(--line-strong);
      border-radius: 5px;
      background: var(--well);
      forced-color-adjust: none;
    }
    .known {
      background: var(--black-side);
    }
    .bar div {
      height: 100%;
      background: var(--white-side);
    }
    .bar::after {
      position: absolute;
      inset: 0 calc(50% - 1px);
      background: var(--line-strong);
      content: '';
    }
  `,
})
export class EvaluationBar {
  /** Undefined while the engine is thinking. */
  readonly evaluation = input.required<Evaluation | undefined>();

  protected readonly text = computed(() => {
    const evaluation = this.evaluation();
    return evaluation && evaluationText(evaluation);
  });
}
