import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { BillingAlert } from './billing-alert';

/** For pages other than the membership page: tells a signed-in player of a failed payment, or a free membership's end. */
@Component({
  selector: 'app-membership-notice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BillingAlert, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (billing.value(); as billing) {
      <app-billing-alert [billing]="billing">
        <a class="button compact" routerLink="/membership">See your membership</a>
      </app-billing-alert>
    }
  `,
})
export class MembershipNotice {
  protected readonly billing = query(() => request('GET /membership/billing'));
}
