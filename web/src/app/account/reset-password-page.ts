import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { PasswordField } from '@chessdrills/ui/session/password-field';
import { Notice } from '@chessdrills/ui/notice/notice';
import { SessionForm } from './session-form';
import { openedLink } from './opened-link';

@Component({
  selector: 'app-reset-password-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, PasswordField, RouterLink],
  host: { class: 'page narrow' },
  template: `
    @if (link().failure; as failure) {
      <h1>That link did not work</h1>
      <app-notice [failure]="failure" />
      <p><a class="button primary" routerLink="/forgot-password">Get a new link</a></p>
    } @else if (link().accepted; as accepted) {
      <div class="stack tight">
        <h1>Choose a new password</h1>
        <p class="soft">This signs you in here, and out everywhere else.</p>
      </div>
      <form class="card stack" (submit)="reset($event, accepted.token)">
        <label class="field">
          <span>Name</span>
          <input readonly autocomplete="username" [value]="accepted.value.username" />
        </label>
        <app-password-field
          label="New password"
          name="password"
          choosing
          [invalid]="form.state().failure?.reason === 'INVALID_PASSWORD'"
        />
        <app-notice [failure]="form.state().failure" />
        <button class="button primary" [attr.aria-disabled]="form.state().busy">
          {{ form.state().busy ? 'One moment…' : 'Set password' }}
        </button>
      </form>
    } @else {
      <h1>Checking the link…</h1>
    }
  `,
  styles: `
    .field input[readonly] {
      border-color: transparent;
      background: var(--well);
    }
  `,
})
export class ResetPasswordPage {
  protected readonly link = openedLink((body) => request('POST /password-reset/check', { body }));
  protected readonly form = new SessionForm();

  protected reset(event: Event, token: string): void {
    const { password = '' } = submittedFields(event);
    void this.form.send(request('POST /password-reset', { body: { token, password } }), '/home');
  }
}
