import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Failure } from '../api/failure';
import { Icon } from '../icon/icon';

/** Says what went wrong. It takes no room while nothing has. */
@Component({
  selector: 'app-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { role: 'alert' },
  template: `
    @if (failure(); as failure) {
      <app-icon name="alert" />
      <p>
        {{ failure.detail }}
        @if (failure.outage && retryable()) {
          Trying&nbsp;again…
        } @else if (failure.outage) {
          Try again in a moment.
        }
        <ng-content />
      </p>
      @if (retryable() && !failure.outage) {
        <button type="button" class="button compact" (click)="retry.emit()">Try again</button>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 0.65rem;
      padding: 0.65rem 0.9rem;
      border: 1px solid color-mix(in srgb, var(--miss) 45%, transparent);
      border-radius: 12px;
      background: var(--miss-wash);
      line-height: 1.3;
    }
    :host(:empty) {
      display: none;
    }
    app-icon {
      color: var(--miss);
    }
    p {
      flex: 1;
    }
  `,
})
export class Notice {
  readonly failure = input.required<Failure | null | undefined>();
  /** The request is one that repeats by itself through an outage, and on a press after any other failure. */
  readonly retryable = input(false, { transform: booleanAttribute });
  readonly retry = output();
}
