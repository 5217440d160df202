import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { DollarsPipe } from '@chessdrills/ui/membership/dollars';
import { LastDayPipe } from '@chessdrills/ui/membership/last-day';
import { PaymentTable } from '@chessdrills/ui/membership/payment-table';
import { PLAN_NAMES } from '@chessdrills/ui/membership/plan-names';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { BillingTimeline } from './billing-timeline';
import { MembershipActions } from './membership-actions';

@Component({
  selector: 'app-member-billing-tab',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BillingTimeline, DollarsPipe, Fact, LastDayPipe, MembershipActions, PaymentTable, QueryStatus, WhenPipe],
  host: { class: 'stack' },
  template: `
    <app-query-status [of]="billing" />
    @if (billing.value(); as billing) {
      <section class="card stack" aria-labelledby="membership-heading">
        <div class="row">
          <h2 id="membership-heading">{{ billing.membership.active ? 'A member' : 'Not a member' }}</h2>
          @if (billing.alert; as alert) {
            <span class="tag warn">{{ alerts[alert] }}</span>
          }
        </div>
        @if (billing.membership.active || billing.subscription || billing.customerIds.length) {
          <dl class="facts">
            @if (billing.membership.since; as since) {
              <div appFact="Since">{{ since | when: 'day' }}</div>
            }
            @for (source of billing.sources; track $index) {
              <div [appFact]="planNames[source.plan]">
                {{ source.until ? 'Until ' + (source.until | lastDay) : 'No end' }}
              </div>
            }
            @if (billing.subscription; as subscription) {
              <div>
                <dt>Subscription at {{ subscription.cents | dollars }}</dt>
                @if (subscription.cancelAt; as cancelAt) {
                  <dd>Stops {{ cancelAt | when: 'day' }}</dd>
                } @else if (billing.alert === 'renewal-failed') {
                  <dd>Overdue</dd>
                } @else {
                  <dd>Renews {{ subscription.periodEnd | when: 'day' }}</dd>
                }
              </div>
            }
            @for (customerId of billing.customerIds; track customerId) {
              <div class="customer" appFact="Stripe customer">{{ customerId }}</div>
            }
          </dl>
        }
        @if (billing.subscription && !billing.subscription.cancelAt) {
          <p class="small soft">
            A subscriber stays a member for 7 days past what they have paid for, in case a renewal is late.
          </p>
        }
        <app-membership-actions [id]="id()" [billing]="billing" />
      </section>
      @if (billing.payments.length) {
        <section class="card stack">
          <h2>Payments</h2>
          <app-payment-table [payments]="billing.payments" />
          <p class="small soft">Refund in Stripe’s Dashboard. A full refund ends the membership that it paid for.</p>
        </section>
      }
      <app-billing-timeline [id]="id()" />
    }
  `,
  styles: `
    .customer {
      grid-column: 1 / -1;
    }
  `,
})
export default class MemberBillingTab {
  readonly id = input.required<string>();

  protected readonly billing = query(() => request('GET /admin/members/:id/membership', { params: { id: this.id() } }));
  protected readonly planNames = PLAN_NAMES;
  protected readonly alerts = {
    disputed: 'Payment disputed',
    'renewal-failed': 'Renewal failed',
    'payment-pending': 'Payment pending',
    'purchase-failed': 'Payment failed',
    'free-ending': 'Free membership ending',
  };
}
