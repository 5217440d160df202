import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { DollarsPipe } from '@chessdrills/ui/membership/dollars';
import { PLAN_NAMES } from '@chessdrills/ui/membership/plan-names';
import { POLICY_NAMES } from '@chessdrills/ui/policies/policy-titles';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Icon } from '@chessdrills/ui/icon/icon';
import { PersonLink } from '../people/person-link';
import { PaymentListCard } from './payment-list-card';

const POLL_MILLIS = 15_000;
const MODES = {
  free: 'Membership is free on this server. To sell it, follow docs/operators/payments.md.',
  stripe: 'Memberships are sold through Stripe. Refunds and disputes are handled in its Dashboard.',
  grants: 'Membership is not sold on this server. Grant it on a member’s page.',
};

@Component({
  selector: 'app-billing-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DollarsPipe, Fact, Icon, PaymentListCard, PersonLink, QueryStatus, RouterLink],
  host: { class: 'stack' },
  templateUrl: './billing-page.html',
  styles: `
    .facts ::ng-deep dd {
      font: 600 1.75rem/1.3 var(--serif);
    }
    .facts > div {
      display: grid;
      align-content: space-between;
    }
    .points > li > app-icon {
      color: var(--miss);
    }
    .points p {
      overflow-wrap: anywhere;
    }
  `,
})
export default class BillingPage {
  private readonly written = query(() => request('GET /policies'));
  protected readonly summary = query(() => request('GET /admin/billing'), { pollMillis: () => POLL_MILLIS });
  protected readonly modes = MODES;
  protected readonly planNames = PLAN_NAMES;

  /** A site that sells needs them all. */
  protected readonly unwritten = computed(() => {
    const written = this.written.value()?.policies;
    return written && this.summary.value()?.mode === 'stripe'
      ? POLICY_NAMES.filter((name) => !written.includes(name))
      : [];
  });
}
