import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Flag } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PeriodPipe } from './period';
import { RunChart } from './run-chart';
import { strikeRequest } from './strike-request';

const SIGNS = { speed: 'Very fast and right', evenness: 'Very even times' };

/** A flag's evidence, and what can be done about it. The content adds further actions. */
@Component({
  selector: 'app-flag-review',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, PeriodPipe, RunChart, WhenPipe],
  host: { class: 'stack' },
  template: `
    @let period = flag().period | period;
    <p class="row">
      @for (sign of flag().signs; track sign) {
        <span class="tag warn">{{ signs[sign] }}</span>
      }
      @if (flag().withheldSince; as since) {
        <span class="tag">Withheld since {{ since | when }}</span>
      }
    </p>
    <p>
      The suspect answers were given {{ period }}. Here is the latest run of {{ flag().run.length }} that met the rule,
      on the {{ flag().list }} list.
    </p>
    <app-run-chart [run]="flag().run" />
    <div class="row">
      <app-action-dialog
        label="Dismiss"
        heading="Dismiss this flag?"
        reason="optional"
        [subject]="subject()"
        [request]="dismiss"
      >
        <p>
          The record is no longer withheld, and its answers count. Only a whole new run of {{ flag().run.length }} can
          flag this record again.
        </p>
      </app-action-dialog>
      <app-action-dialog
        label="Strike"
        heading="Strike the suspect answers?"
        reason="required"
        danger
        [subject]="subject()"
        [request]="strike"
      >
        <p>
          Every ranked answer and guess given {{ period }} stops counting. You can undo this on the member's Record tab.
        </p>
      </app-action-dialog>
      <ng-content />
    </div>
  `,
})
export class FlagReview {
  readonly memberId = input.required<string>();
  readonly flag = input.required<Flag>();
  readonly subject = input<string>();

  protected readonly signs = SIGNS;
  protected readonly strike = ({ reason }: Fields) => strikeRequest(this.memberId(), this.flag().period, reason);
  protected readonly dismiss = ({ reason }: Fields) =>
    request('POST /admin/members/:id/flag/dismissal', {
      params: { id: this.memberId() },
      body: { reason },
      confirmation: 'Dismissed.',
    });
}
