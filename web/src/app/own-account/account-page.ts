import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { Store } from '@ngrx/store';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { PasswordField } from '@chessdrills/ui/session/password-field';
import { PlayerActions, SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { EmailCard } from './email-card';
import { SessionsCard } from './sessions-card';

@Component({
  selector: 'app-account-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, EmailCard, PasswordField, SessionsCard],
  // The address may be confirmed in another tab, or on another device.
  host: { class: 'page medium', '(window:focus)': 'refresh()' },
  templateUrl: './account-page.html',
  styles: `
    section > div {
      flex: 1 1 18rem;
    }
    ul {
      padding-left: 1.25rem;
      list-style: disc;
    }
  `,
})
export default class AccountPage {
  private readonly store = inject(Store);
  protected readonly account = this.store.selectSignal(session.selectAccount);

  protected readonly changePassword = ({ currentPassword = '', newPassword = '' }: Fields) =>
    request('PUT /account/password', {
      body: { currentPassword, newPassword },
      confirmation: 'Your password is changed.',
    });

  protected readonly deleteAccount = ({ password = '' }: Fields) =>
    request('POST /account/deletion', { body: { password } });

  constructor() {
    this.refresh();
  }

  protected refresh(): void {
    this.store.dispatch(PlayerActions.accountChanged());
  }

  protected leave(): void {
    this.store.dispatch(SessionApiActions.signedOut({ confirmation: 'Your account is deleted.' }));
  }
}
