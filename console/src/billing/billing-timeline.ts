import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MemberTimeline } from '../people/member-timeline';

@Component({
  selector: 'app-billing-timeline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MemberTimeline],
  host: { class: 'card stack' },
  template: `
    <h2>Billing timeline</h2>
    <app-member-timeline [memberId]="id()" source="billing" />
  `,
})
export class BillingTimeline {
  readonly id = input.required<string>();
}
