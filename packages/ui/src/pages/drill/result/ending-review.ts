import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { VerdictOf } from '@chessdrills/contracts/http';
import type { Decision } from '@chessdrills/drills';
import { EvaluationGraph } from '../../../engine/evaluation-graph';
import type { ReviewedLine } from '../../../engine/reviewed-line';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { Notice } from '../../../notice/notice';
import { MotifTags } from '../../../refutation/motif-tags';
import { decisionText } from './decision-words';

/** The evaluation from the question to the end of the game, and what decided it. The move stepper is its content. */
@Component({
  selector: 'app-ending-review',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EvaluationGraph, MotifTags, Notice],
  hostDirectives: [LeavesFocus],
  host: { role: 'group', 'aria-label': 'The engine’s review' },
  template: `
    @let state = reviewed().state();
    @if (state.review; as review) {
      <app-evaluation-graph
        [evaluations]="review.evaluations"
        [names]="names()"
        [ply]="ply()"
        [marked]="marked()"
        (picked)="picked.emit($event)"
      />
    } @else if (!state.failure) {
      <label class="waiting small soft"
        >The engine is reviewing the ending…<progress [value]="state.progress"></progress
      ></label>
    }
    <app-notice [failure]="state.failure" retryable (retry)="reviewed().retry()" />
    <ng-content />
    <p class="small">
      <span aria-live="polite" [class.fault]="mistake()">{{ text() }}</span>
      @if (mistake(); as it) {
        &ngsp;<app-motif-tags [motifs]="it.refutation.motifs" />{{ it.refutation.reason }} {{ better() }}
        <button type="button" (click)="picked.emit(shownAt())">Show it</button>
      }
    </p>
  `,
  styles: `
    :host {
      --graph-height: clamp(48px, 100svh - 620px, 80px);
      display: grid;
      flex: none;
      gap: 6px;
    }
    .waiting {
      display: grid;
      align-content: center;
      height: var(--graph-height);
      margin-bottom: calc(1lh + 2px);
      padding: 0 1rem;
      border-radius: 8px;
      background: var(--well);
    }
    p {
      padding: 0 4px;
    }
    .fault {
      color: var(--miss);
      font-weight: 700;
    }
    button {
      min-height: 26px;
      padding: 0 8px;
      border: 0;
      border-radius: 6px;
      background: var(--well);
      font-weight: 650;
    }
  `,
})
export class EndingReview {
  readonly verdict = input.required<VerdictOf<'result'>>();
  readonly reviewed = input.required<ReviewedLine>();
  readonly decision = input.required<Decision | undefined>();
  /** How many moves past the question the board stands. */
  readonly ply = input.required<number>();
  readonly picked = output<number>();

  protected readonly names = computed(() => ['At the question', ...this.verdict().ending.map((san) => `After ${san}`)]);
  protected readonly mistake = computed(() => {
    const decision = this.decision();
    return decision?.kind === 'move' ? decision.mistake : undefined;
  });
  /** Unless the reason has named the better move. */
  protected readonly better = computed(() => {
    const mistake = this.mistake();
    const isNamed = mistake?.refutation.explanations.some(({ slots }) => slots.some(({ name }) => name === 'best'));
    return mistake && !isNamed ? `${mistake.best} was better.` : '';
  });
  protected readonly marked = computed(() => [this.mistake()?.ply ?? []].flat());
  /** A missed win is shown where it could still be played. */
  protected readonly shownAt = computed(() => {
    const mistake = this.mistake();
    return (mistake?.ply ?? 0) - (mistake?.refutation.motifs[0] === 'missed' ? 1 : 0);
  });
  protected readonly text = computed(() => {
    const decision = this.decision();
    return decision ? decisionText(decision, this.verdict().result) : '';
  });
}
