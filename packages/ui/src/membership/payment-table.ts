import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Payment } from '@chessdrills/contracts/http';
import { WhenPipe } from '../time/when';
import { DollarsPipe } from './dollars';
import { PaymentStatus } from './payment-status';
import { PLAN_NAMES } from './plan-names';

/** One player's payments. */
@Component({
  selector: 'app-payment-table',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DollarsPipe, PaymentStatus, WhenPipe],
  template: `
    <table class="records" aria-label="Payments">
      <thead>
        <tr>
          <th scope="col">Date</th>
          <th scope="col">Plan</th>
          <th scope="col">Amount</th>
          <th scope="col">State</th>
        </tr>
      </thead>
      <tbody>
        @for (payment of payments(); track payment.id) {
          <tr>
            <th scope="row">{{ payment.time | when: 'day' }}</th>
            <td>{{ planNames[payment.plan] }}</td>
            <td>{{ payment.cents | dollars }}</td>
            <td><app-payment-status [payment]="payment" /></td>
          </tr>
        }
      </tbody>
    </table>
  `,
})
export class PaymentTable {
  readonly payments = input.required<Payment[]>();
  protected readonly planNames = PLAN_NAMES;
}
