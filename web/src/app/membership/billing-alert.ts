import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Billing } from '@chessdrills/contracts/http';
import { Icon } from '@chessdrills/ui/icon/icon';
import { alertText } from './alert-text';

/** What a player must know about their membership. It takes no room when there is nothing. */
@Component({
  selector: 'app-billing-alert',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { class: 'contents' },
  template: `
    @if (text(); as text) {
      <div class="row" role="status">
        <app-icon [name]="billing().alert === 'payment-pending' ? 'clock' : 'alert'" />
        <p>{{ text }}</p>
        <ng-content />
      </div>
    }
  `,
  styles: `
    div {
      padding: 0.75rem 1rem;
      border: 1px solid var(--mark);
      border-radius: 12px;
      background: var(--mark-wash);
    }
    p {
      flex: 1 1 14rem;
    }
  `,
})
export class BillingAlert {
  readonly billing = input.required<Billing>();
  protected readonly text = computed(() => alertText(this.billing()));
}
