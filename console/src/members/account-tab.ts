import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MemberDetails, ResetLink } from '@chessdrills/contracts/http';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { ChangeRequest } from '@chessdrills/ui/remote/change';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { PlayerActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { SessionsTable } from '@chessdrills/ui/session/sessions-table';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { Store } from '@ngrx/store';
import { IssuedLink } from './issued-link';

@Component({
  selector: 'app-account-tab',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, IssuedLink, QueryStatus, RouterLink, SessionsTable, WhenPipe],
  host: { class: 'stack' },
  templateUrl: './account-tab.html',
  styles: `
    .facts {
      grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    }
  `,
})
export class AccountTab {
  readonly id = input.required<string>();

  private readonly store = inject(Store);
  private readonly operator = this.store.selectSignal(session.selectAccount);
  private readonly path = computed(() => `/admin/members/${encodeURIComponent(this.id())}`);
  protected readonly member = query<MemberDetails>(this.path);
  protected readonly isSelf = computed(() => this.member.value()?.id === this.operator()?.id);
  protected readonly issued = linkedSignal<string, ResetLink | null>({ source: this.id, computation: () => null });

  protected readonly rename = (body: Fields) => this.request('PUT', 'name', body, 'Renamed.');
  protected readonly suspend = ({ reason }: Fields) =>
    this.request('PUT', 'suspension', { suspended: true, reason }, 'Suspended.');
  protected readonly restore = ({ reason }: Fields) =>
    this.request('PUT', 'suspension', { suspended: false, reason }, 'Restored.');
  protected readonly setRoles = ({ reason, ...ticked }: Fields) =>
    this.request('PUT', 'roles', { roles: Object.keys(ticked), reason }, 'The roles are saved.');
  protected readonly issueLink = (body: Fields) => this.request('POST', 'reset-link', body);

  protected signOut(sessionId?: string) {
    const confirmation = sessionId ? 'The session is ended.' : 'The sessions are ended.';
    return ({ reason }: Fields) => this.request('POST', 'sign-out', { sessionId, reason }, confirmation);
  }

  protected showLink(link: unknown): void {
    this.issued.set(link as ResetLink);
  }

  /** The header shows the operator's own name and rights. */
  protected refreshSelf(): void {
    if (this.isSelf()) this.store.dispatch(PlayerActions.accountChanged());
  }

  private request(method: ChangeRequest['method'], part: string, body: object, confirmation?: string): ChangeRequest {
    return { method, path: `${this.path()}/${part}`, body, confirmation };
  }
}
