import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import type { Payment } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { DollarsPipe } from '@chessdrills/ui/membership/dollars';
import { PaymentStatus } from '@chessdrills/ui/membership/payment-status';
import { PLAN_NAMES } from '@chessdrills/ui/membership/plan-names';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { PersonLink } from '../people/person-link';

const STATUSES: { value: Payment['status']; label: string }[] = [
  { value: 'failed', label: 'Failed' },
  { value: 'pending', label: 'Pending' },
  { value: 'paid', label: 'Paid' },
  { value: 'refunded', label: 'Refunded' },
  { value: 'disputed', label: 'Disputed' },
  { value: 'reversed', label: 'Charged back' },
];

@Component({
  selector: 'app-payment-list-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DollarsPipe, Pager, PaymentStatus, PersonLink, QueryStatus, WhenPipe],
  host: { class: 'card stack' },
  template: `
    <div class="row apart">
      <h2 id="payments-heading">Payments</h2>
      <label class="field">
        <span class="visually-hidden">Show</span>
        <select #choice (change)="status.set(statuses[choice.selectedIndex - 1]?.value)">
          <option value="">All payments</option>
          @for (option of statuses; track option.value) {
            <option [value]="option.value">{{ option.label }}</option>
          }
        </select>
      </label>
    </div>
    <app-query-status [of]="list" />
    @if (list.value(); as page) {
      @if (page.payments.length) {
        <table class="records" aria-labelledby="payments-heading">
          <thead>
            <tr>
              <th scope="col">Member</th>
              <th scope="col">When</th>
              <th scope="col">Plan</th>
              <th scope="col">Amount</th>
              <th scope="col">State</th>
            </tr>
          </thead>
          <tbody>
            @for (payment of page.payments; track payment.id) {
              <tr>
                <th scope="row"><app-person-link [person]="payment.person" tab="membership" /></th>
                <td class="nowrap">{{ payment.time | when: 'day' }}</td>
                <td>{{ planNames[payment.plan] }}</td>
                <td>{{ payment.cents | dollars }}</td>
                <td><app-payment-status [payment]="payment" /></td>
              </tr>
            }
          </tbody>
        </table>
      } @else {
        <p class="empty">{{ status() ? 'No payment is in that state.' : 'There have been no payments.' }}</p>
      }
      <app-pager [of]="list" />
    }
  `,
})
export class PaymentListCard {
  protected readonly planNames = PLAN_NAMES;
  protected readonly statuses = STATUSES;
  protected readonly status = signal<Payment['status'] | undefined>(undefined);
  protected readonly list = pagedQuery((pageToken) =>
    request('GET /admin/billing/payments', {
      query: { status: this.status(), pageSize: 20, pageToken },
    }),
  );
}
