import { ChangeDetectionStrategy, Component, computed, input, type OnInit } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { Billing } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { map, timer } from 'rxjs';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { BillingAlert } from './billing-alert';
import { PolicyLinks } from '../policies/policy-links';
import { Change } from '@chessdrills/ui/remote/change';
import { query, type Query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Icon } from '@chessdrills/ui/icon/icon';
import { RecoveryOffer } from './recovery-offer';
import { standingText } from './standing-text';

const SLOW_MILLIS = 20_000;
const HEADINGS = {
  waiting: 'Confirming your payment…',
  paid: 'You are a member',
  pending: 'Your payment is on its way',
  failed: 'Your payment failed',
};

/** Where Checkout sends the buyer. Arriving here proves nothing, so it waits for what the server learns from Stripe. */
@Component({
  selector: 'app-return-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, BillingAlert, Icon, PolicyLinks, QueryStatus, RecoveryOffer, RouterLink],
  host: { class: 'page narrow' },
  template: `
    <h1 aria-live="polite">{{ headings[outcome()] }}</h1>
    <app-query-status [of]="billing" />
    @if (billing.value(); as billing) {
      <div class="card stack">
        @switch (outcome()) {
          @case ('paid') {
            <p>Thank you. {{ standingText(billing)[0] }}</p>
            <a class="button primary" routerLink="/drill/ranked" appAutofocus>Play ranked <app-icon name="arrow" /></a>
          }
          @case ('waiting') {
            <progress aria-label="Waiting for Stripe"></progress>
            <p role="status">
              @if (slow()) {
                This is taking longer than usual. If you paid, do not pay again: your membership will begin by itself,
                even if you leave this page. <app-policy-links />
              } @else {
                We are waiting to hear from Stripe. It usually takes a few seconds.
              }
            </p>
          }
          @default {
            <app-billing-alert [billing]="billing" />
          }
        }
        <a class="button" routerLink="/membership">See your membership</a>
      </div>
      <app-recovery-offer [email]="billing.email" />
    }
  `,
  styles: `
    progress {
      width: 100%;
    }
  `,
})
export class ReturnPage implements OnInit {
  /** What was bought. */
  readonly plan = input<string>();

  private readonly refresh = new Change();
  protected readonly headings = HEADINGS;
  protected readonly standingText = standingText;
  protected readonly slow = toSignal(timer(SLOW_MILLIS).pipe(map(() => true)));
  protected readonly billing: Query<Billing> = query(() => request('GET /membership/billing'), {
    pollMillis: () => ['waiting', 'pending'].includes(this.outcome()) && (this.slow() ? 5_000 : 1_000),
  });

  protected readonly outcome = computed((): keyof typeof HEADINGS => {
    const billing = this.billing.value();
    if (billing?.sources.some(({ plan }) => plan === this.plan() || plan === 'lifetime')) return 'paid';
    if (billing?.alert === 'payment-pending') return 'pending';
    // Until Stripe has been asked, a failure may be that of an earlier attempt.
    const isFresh = !this.refresh.busy() && !this.refresh.failure() && !this.billing.loading();
    return billing?.alert === 'purchase-failed' && isFresh ? 'failed' : 'waiting';
  });

  ngOnInit(): void {
    void this.refresh.send(request('POST /membership/refresh'));
  }
}
