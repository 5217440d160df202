import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { MemberTags } from './member-tags';

@Component({
  selector: 'app-member-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MemberTags, RouterLink, RouterLinkActive, RouterOutlet],
  host: { class: 'stack' },
  template: `
    @if (isMissing()) {
      <h1>No such member</h1>
      <p>The account may have been deleted. <a routerLink="/console/members">Search the members</a></p>
    } @else {
      <div class="row">
        <h1>
          <bdi>{{ member.value()?.username ?? 'Member' }}</bdi>
        </h1>
        @if (member.value(); as member) {
          <app-member-tags [member]="member" />
        }
      </div>
      <nav class="segments" aria-label="This member">
        @for (tab of tabs; track tab.path) {
          <a [routerLink]="tab.path" routerLinkActive ariaCurrentWhenActive="page">{{ tab.label }}</a>
        }
      </nav>
      <div><router-outlet /></div>
    }
  `,
  styles: `
    @media (max-width: 639px) {
      nav a {
        padding: 0 0.3rem;
        font-size: 0.875rem;
      }
    }
  `,
})
export default class MemberPage {
  readonly id = input.required<string>();

  // Each tab shows its own loading and outages.
  protected readonly member = query(() => request('GET /admin/members/:id', { params: { id: this.id() } }));
  protected readonly isMissing = computed(() =>
    ['MEMBER_NOT_FOUND', 'INVALID_REQUEST'].includes(this.member.failure()?.reason ?? ''),
  );

  protected readonly tabs = [
    { path: 'account', label: 'Account' },
    { path: 'membership', label: 'Membership' },
    { path: 'record', label: 'Record' },
    { path: 'timeline', label: 'Timeline' },
  ];
}
