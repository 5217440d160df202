import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Payment } from '@chessdrills/contracts/http';
import { dollars } from './dollars';

const TAGS: Record<Payment['status'], { label: string; tone: string }> = {
  pending: { label: 'Pending', tone: '' },
  failed: { label: 'Failed', tone: 'warn' },
  paid: { label: 'Paid', tone: 'brand' },
  refunded: { label: 'Refunded', tone: '' },
  disputed: { label: 'Disputed', tone: 'warn' },
  reversed: { label: 'Charged back', tone: 'warn' },
};

@Component({
  selector: 'app-payment-status',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<span class="tag" [class]="tag().tone">{{ tag().label }}</span>`,
})
export class PaymentStatus {
  readonly payment = input.required<Payment>();

  protected readonly tag = computed(() => {
    const { status, refundedCents } = this.payment();
    const partly = status === 'paid' && refundedCents > 0;
    return partly ? { label: `Paid, ${dollars(refundedCents)} refunded`, tone: 'brand' } : TAGS[status];
  });
}
