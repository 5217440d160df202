import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ResetLink } from '@chessdrills/contracts/http';
import { Fact } from '@chessdrills/ui/fact/fact';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { PlayerActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { SessionsTable } from '@chessdrills/ui/session/sessions-table';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { Store } from '@ngrx/store';
import { IssuedLink } from './issued-link';

const ROLES = ['analyst', 'operator'] as const;

@Component({
  selector: 'app-account-tab',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, Fact, IssuedLink, QueryStatus, RouterLink, SessionsTable, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './account-tab.html',
  styles: `
    .facts {
      grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    }
  `,
})
export default class AccountTab {
  readonly id = input.required<string>();

  private readonly store = inject(Store);
  private readonly operator = this.store.selectSignal(session.selectAccount);
  private readonly params = computed(() => ({ id: this.id() }));
  protected readonly member = query(() => request('GET /admin/members/:id', { params: this.params() }));
  protected readonly isSelf = computed(() => this.member.value()?.id === this.operator()?.id);
  protected readonly issued = linkedSignal<string, ResetLink | null>({ source: this.id, computation: () => null });

  protected readonly rename = ({ username = '', reason = '' }: Fields) =>
    request('PUT /admin/members/:id/name', {
      params: this.params(),
      body: { username, reason },
      confirmation: 'Renamed.',
    });
  protected readonly suspend = ({ reason = '' }: Fields) =>
    request('PUT /admin/members/:id/suspension', {
      params: this.params(),
      body: { suspended: true, reason },
      confirmation: 'Suspended.',
    });
  protected readonly restore = ({ reason = '' }: Fields) =>
    request('PUT /admin/members/:id/suspension', {
      params: this.params(),
      body: { suspended: false, reason },
      confirmation: 'Restored.',
    });
  protected readonly setRoles = ({ reason = '', ...ticked }: Fields) =>
    request('PUT /admin/members/:id/roles', {
      params: this.params(),
      body: { roles: ROLES.filter((role) => role in ticked), reason },
      confirmation: 'The roles are saved.',
    });
  protected readonly issueLink = ({ reason = '' }: Fields) =>
    request('POST /admin/members/:id/reset-link', { params: this.params(), body: { reason } });

  protected signOut(sessionId?: string) {
    const confirmation = sessionId ? 'The session is ended.' : 'The sessions are ended.';
    return ({ reason }: Fields) =>
      request('POST /admin/members/:id/sign-out', { params: this.params(), body: { sessionId, reason }, confirmation });
  }

  /** The header shows the operator's own name and rights. */
  protected refreshSelf(): void {
    if (this.isSelf()) this.store.dispatch(PlayerActions.accountChanged());
  }
}
