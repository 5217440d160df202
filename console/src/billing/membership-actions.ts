import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { MemberBilling } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { endOfDay, LastDayPipe } from '@chessdrills/ui/membership/last-day';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { Change } from '@chessdrills/ui/remote/change';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-membership-actions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, LastDayPipe, Notice],
  host: { class: 'row' },
  template: `
    @let membership = billing().membership;
    <app-action-dialog label="Grant" heading="Grant membership" reason="optional" [request]="grant">
      <p>
        A grant costs the player nothing, and takes the place of any earlier one.
        @if (billing().subscription) {
          Their subscription goes on, and is still charged.
        }
      </p>
      <label class="field">
        <span>Last day (optional)</span>
        <input name="lastDay" type="date" max="9999-12-31" />
        <small>Leave it empty for no end. The day ends at midnight UTC.</small>
      </label>
    </app-action-dialog>
    @if (membership.until; as until) {
      <app-action-dialog label="Extend" heading="Extend the membership" reason="optional" [request]="extend">
        <p>
          It lasts until {{ until | lastDay }}. The days are granted beyond that.
          @if (billing().subscription) {
            They do not put off the subscription’s next payment.
          }
        </p>
        <label class="field">
          <span>Days</span>
          <input name="days" type="number" min="1" max="3650" value="30" required />
        </label>
      </app-action-dialog>
    }
    @if (membership.active || billing().subscription || billing().alert === 'disputed') {
      <app-action-dialog label="Revoke" heading="Revoke the membership?" reason="required" danger [request]="revoke">
        <p>It ends now, and they leave the lists. Their record is kept.</p>
        @if (billing().subscription) {
          <p>Their subscription is cancelled, so they are not charged again.</p>
        }
        @if (hasPaid()) {
          <p><strong>Nothing is refunded.</strong> Do that in Stripe’s Dashboard.</p>
        }
        @if (billing().mode !== 'grants') {
          <p>
            They can {{ billing().mode === 'free' ? 'join again free' : 'buy a membership again' }} at once. To keep
            them off the lists, unlist or suspend them.
          </p>
        }
      </app-action-dialog>
    }
    @if (billing().customerIds.length) {
      <button type="button" class="button compact" [attr.aria-disabled]="check.busy()" (click)="reconcile()">
        {{ check.busy() ? 'One moment…' : 'Check with Stripe' }}
      </button>
      <app-notice [failure]="check.failure()" />
    }
  `,
})
export class MembershipActions {
  readonly id = input.required<string>();
  readonly billing = input.required<MemberBilling>();

  private readonly params = computed(() => ({ id: this.id() }));
  protected readonly check = new Change();
  protected readonly hasPaid = computed(() => this.billing().payments.some(({ status }) => status === 'paid'));

  protected readonly grant = ({ lastDay, reason }: Fields) =>
    request('POST /admin/members/:id/membership/grant', {
      params: this.params(),
      body: { until: lastDay ? endOfDay(lastDay) : null, reason },
      confirmation: 'Membership granted.',
    });

  protected readonly extend = ({ days, reason }: Fields) =>
    request('POST /admin/members/:id/membership/extend', {
      params: this.params(),
      body: { days: Number(days), reason },
      confirmation: 'Membership extended.',
    });

  protected readonly revoke = ({ reason = '' }: Fields) =>
    request('POST /admin/members/:id/membership/revoke', {
      params: this.params(),
      body: { reason },
      confirmation: 'Membership revoked.',
    });

  protected reconcile(): void {
    void this.check.send(
      request('POST /admin/members/:id/membership/reconcile', {
        params: this.params(),
        confirmation: 'Checked with Stripe.',
      }),
    );
  }
}
