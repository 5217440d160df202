import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import type { OpeningJudgement } from '@chessdrills/contracts/http';
import { MotifTags } from '../../../refutation/motif-tags';

/** What the engine says of a move that was not prepared. A refuted one can be put on the board and taken back. */
@Component({
  selector: 'app-miss-review',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MotifTags],
  template: `
    @let it = judgement();
    <p [class]="it.verdict">
      @if (it.refutation; as refutation) {
        <app-motif-tags [motifs]="refutation.motifs" />
      }
      {{ it.reason }}
    </p>
    @if (it.refutation) {
      <button type="button" class="button compact" (click)="isOnBoard.set(!isOnBoard())">
        {{ isOnBoard() ? 'Take back ' + it.move : 'Show why ' + it.move + ' fails' }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.5rem;
      margin: 0 4px;
    }
    p {
      padding: 0.4rem 0.7rem;
      border-radius: 10px;
      background: var(--well);
      font-size: 0.9375rem;
    }
    .sound {
      background: var(--brand-wash);
    }
    .refuted {
      box-shadow: inset 3px 0 var(--miss);
    }
    button {
      justify-self: start;
    }
  `,
})
export class MissReview {
  readonly judgement = input.required<OpeningJudgement>();
  readonly isOnBoard = model.required<boolean>();
}
