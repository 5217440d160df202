import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { QuestionOf } from '@chessdrills/contracts/http';
import { MotifTags } from '../../../refutation/motif-tags';
import type { Refutation } from '@chessdrills/drills';

/** A move that the player meets for the first time, and why it is played. */
@Component({
  selector: 'app-lesson-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MotifTags],
  template: `
    @let it = lesson();
    <p>
      <strong>{{ tried() ? 'Not ' + tried() + ' this time. Play ' : 'Play ' }}{{ it.move }}.</strong>&ngsp;<bdi>{{
        it.comment || it.reason
      }}</bdi>
    </p>
    @if (it.alternatives.length) {
      <p class="small">Also prepared: {{ it.alternatives.join(', ') }}</p>
    }
    @if (it.leadComment) {
      <p class="small">
        <bdi>{{ it.leadComment }}</bdi>
      </p>
    }
    @if (refutation(); as refutation) {
      <p class="small warning">
        <strong>The engine refutes this move, so check your file.</strong>&ngsp;<app-motif-tags
          [motifs]="refutation.motifs"
        />{{ refutation.reason }}
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.35rem;
      margin: 0 4px;
      padding: 0.55rem 0.75rem;
      border-radius: 10px;
      background: var(--brand-wash);
    }
    strong {
      display: block;
    }
    .warning {
      padding: 0.4rem 0.6rem;
      border-radius: 8px;
      background: var(--card);
      box-shadow: inset 3px 0 var(--miss);
    }
  `,
})
export class LessonCard {
  readonly lesson = input.required<NonNullable<QuestionOf<'opening'>['lesson']>>();
  /** Another move that the player has just made. */
  readonly tried = input('');
  readonly refutation = input<Refutation>();
}
