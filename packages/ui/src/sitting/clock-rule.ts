import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { FORGIVENESS_WINDOW, TIME_LIMIT_MILLIS } from '@chessdrills/drills';

/** What a ranked question can cost. */
@Component({
  selector: 'app-clock-rule',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <strong>Once you start, the clock does not stop,</strong> even if you leave. After {{ limitSeconds }} s the question
    is scored as {{ cost() }}. One timeout in any {{ forgivenessWindow }} questions is forgiven.
  `,
})
export class ClockRule {
  /** What a timeout is scored as. */
  readonly cost = input.required<string>();

  protected readonly limitSeconds = TIME_LIMIT_MILLIS / 1000;
  protected readonly forgivenessWindow = FORGIVENESS_WINDOW;
}
