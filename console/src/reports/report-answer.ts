import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { QuestionReport } from '@chessdrills/contracts/http';

/** The solution of a question that counts no squares, beside the player's answer. */
@Component({
  selector: 'app-report-answer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack tight' },
  template: `
    @let it = report();
    @if (it.move) {
      <p>
        The move asked about: <strong>{{ it.move }}</strong>
      </p>
    }
    @for (part of it.parts; track $index) {
      <p>
        {{ part.square ? 'Solution on ' + part.square : 'Solution' }}: <strong>{{ part.right }}</strong>
        <span class="soft"> · The player's answer: {{ part.given || 'none' }}</span>
      </p>
    } @empty {
      <p>The solution has no square, and the player gave none.</p>
    }
    @if (it.line.length > 0) {
      <p>Line: {{ it.line.join(' ') }}</p>
    }
    @if (it.reasons.length > 0) {
      <ul class="small">
        @for (reason of it.reasons; track $index) {
          <li>{{ reason }}</li>
        }
      </ul>
    }
  `,
})
export class ReportAnswer {
  readonly report = input.required<QuestionReport>();
}
