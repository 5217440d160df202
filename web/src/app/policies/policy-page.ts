import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { PolicyName } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { PolicyText } from './policy-text';
import { POLICY_TITLES } from '@chessdrills/ui/policies/policy-titles';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { WhenPipe } from '@chessdrills/ui/time/when';

@Component({
  selector: 'app-policy-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PolicyText, QueryStatus, WhenPipe],
  host: { class: 'page medium' },
  template: `
    <h1>{{ titles[name()] }}</h1>
    @if (policy.value(); as policy) {
      <app-policy-text class="card" [text]="policy.text" />
      <p class="small soft">Last changed on {{ policy.updatedAt | when: 'day' }}.</p>
    } @else if (policy.failure()?.reason === 'POLICY_NOT_FOUND') {
      <p class="empty">This site has not published this page.</p>
    } @else {
      <app-query-status [of]="policy" />
    }
  `,
})
export class PolicyPage {
  readonly name = input.required<PolicyName>();

  protected readonly titles = POLICY_TITLES;
  protected readonly policy = query(() => request('GET /policies/:name', { params: { name: this.name() } }));
}
