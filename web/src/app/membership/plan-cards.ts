import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { Billing, PaidPlan } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { dollars, DollarsPipe } from '@chessdrills/ui/membership/dollars';
import { PLAN_NAMES } from '@chessdrills/ui/membership/plan-names';
import { PolicyLinks } from '../policies/policy-links';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Notice } from '@chessdrills/ui/notice/notice';
import { StripeVisit } from './stripe-visit';

const TERMS = {
  monthly: { per: 'a month', note: 'Renews each month until you cancel.' },
  yearly: { per: 'a year', note: 'Renews each year until you cancel.' },
  lifetime: { per: 'once', note: 'One payment, for as long as this site runs.' },
};

@Component({
  selector: 'app-plan-cards',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DollarsPipe, Notice, PolicyLinks, QueryStatus],
  host: { class: 'stack' },
  template: `
    <h2>{{ billing().offers.length > 1 ? 'Choose a plan' : 'Pay once, and never again' }}</h2>
    @if (billing().subscription) {
      <p>Buying a lifetime cancels your subscription for you. What is left of its period is not refunded.</p>
    } @else if (billing().membership.active) {
      <p>A plan starts when you buy it, and runs beside the membership that you have.</p>
    }
    <app-query-status [of]="prices" />
    <app-notice [failure]="checkout.failure()" />
    <ul>
      @for (plan of plans(); track plan.id) {
        <li class="card">
          <div class="row apart">
            <h3>{{ plan.name }}</h3>
            @if (plan.saving) {
              <span class="tag brand">Saves {{ plan.saving }} a year</span>
            }
          </div>
          <p>
            <strong>{{ plan.cents | dollars }}</strong> {{ plan.per }}
          </p>
          <p class="small soft">{{ plan.note }}</p>
          <button type="button" class="button primary" [attr.aria-disabled]="checkout.busy()" (click)="buy(plan.id)">
            {{ checkout.busy() && chosen() === plan.id ? 'One moment…' : 'Buy ' + plan.id }}
          </button>
        </li>
      }
    </ul>
    <p class="small soft">
      You pay at Stripe, in US dollars, and we never see your card. Your name and score will be public once you are
      listed.
      <app-policy-links lead="Before you buy:" />
    </p>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
      gap: 1rem;
    }
    li {
      display: flex;
      flex-direction: column;
      gap: 0.5rem;
    }
    li:only-child {
      max-width: 24rem;
    }
    li > .small {
      flex: 1;
    }
    strong {
      font: 600 2.25rem/1.2 var(--serif);
    }
  `,
})
export class PlanCards {
  readonly billing = input.required<Billing>();

  protected readonly prices = query(() => request('GET /plans'));
  protected readonly checkout = new StripeVisit();
  protected readonly chosen = signal<PaidPlan | null>(null);

  protected readonly plans = computed(() => {
    const all = this.prices.value()?.plans ?? [];
    const twelveMonths = 12 * (all.find(({ id }) => id === 'monthly')?.cents ?? 0);
    return all
      .filter(({ id }) => this.billing().offers.includes(id))
      .map(({ id, cents }) => {
        const saving = id === 'yearly' && cents < twelveMonths ? dollars(twelveMonths - cents) : null;
        return { id, cents, saving, name: PLAN_NAMES[id], ...TERMS[id] };
      });
  });

  protected buy(plan: PaidPlan): void {
    if (!this.checkout.busy()) this.chosen.set(plan);
    void this.checkout.go(request('POST /membership/checkout', { body: { plan } }));
  }
}
