import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Notice } from '../notice/notice';
import type { Query } from './query';

/** A query's loading and error states. It takes no room once there is a value. */
@Component({
  selector: 'app-query-status',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  template: `
    @if (of().failure(); as failure) {
      <app-notice [failure]="failure" retryable (retry)="of().reload()" />
    } @else if (of().value() === undefined) {
      <p class="empty" role="status">Loading…</p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
  `,
})
export class QueryStatus {
  readonly of = input.required<Query<unknown>>();
}
