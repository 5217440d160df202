import { ChangeDetectionStrategy, Component, computed, inject, input, type OnInit } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Store } from '@ngrx/store';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { Benefits } from '@chessdrills/ui/membership/benefits';
import { BillingAlert } from './billing-alert';
import { PaymentTable } from '@chessdrills/ui/membership/payment-table';
import { PolicyLinks } from '../policies/policy-links';
import { Change } from '@chessdrills/ui/remote/change';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Icon } from '@chessdrills/ui/icon/icon';
import { Notice } from '@chessdrills/ui/notice/notice';
import { standingText } from './standing-text';
import { PlanCards } from './plan-cards';
import { PracticeCase } from './practice-case';
import { RecoveryOffer } from './recovery-offer';
import { StripeVisit } from './stripe-visit';

const PENDING_POLL_MILLIS = 10_000;

@Component({
  selector: 'app-membership-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Autofocus,
    Benefits,
    BillingAlert,
    Icon,
    Notice,
    PaymentTable,
    PlanCards,
    PolicyLinks,
    PracticeCase,
    QueryStatus,
    RecoveryOffer,
    RouterLink,
  ],
  host: { class: 'page medium' },
  templateUrl: './membership-page.html',
  styles: `
    .case {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      gap: 1rem;
    }
  `,
})
export class MembershipPage implements OnInit {
  /** `portal`, when Stripe's portal sends the player back. */
  readonly from = input<string>();

  private readonly account = inject(Store).selectSignal(session.selectAccount);
  private readonly refresh = new Change();
  protected readonly suspended = computed(() => this.account()?.suspended);
  protected readonly joining = new Change();
  protected readonly portal = new StripeVisit();
  protected readonly standingText = standingText;
  protected readonly billing = query(() => request('GET /membership/billing'), {
    pollMillis: ({ alert }) => alert === 'payment-pending' && PENDING_POLL_MILLIS,
  });

  ngOnInit(): void {
    // What they did there should show at once. If this fails, its webhook still brings it.
    if (this.from() === 'portal') void this.refresh.send(request('POST /membership/refresh'));
  }

  protected openPortal(): void {
    void this.portal.go(request('POST /membership/portal'));
  }

  protected join(): void {
    void this.joining.send(request('POST /membership/free'));
  }
}
