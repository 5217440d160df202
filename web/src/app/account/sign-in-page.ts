import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Credentials } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { sessionHasEnded } from '@chessdrills/ui/session/tab-storage';
import { SessionForm } from './session-form';

@Component({
  selector: 'app-sign-in-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CredentialsForm, RouterLink],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Sign in</h1>
      <p class="soft">
        {{ ended ? 'Your session has ended. Sign in again to carry on.' : 'Pick up where you left off.' }}
      </p>
    </div>
    <app-credentials-form action="Sign in" [state]="form.state()" (submitted)="signIn($event)" />
    <div class="row apart">
      <p class="soft">New here? <a routerLink="/sign-up" queryParamsHandling="preserve">Create an account</a></p>
      <a routerLink="/forgot-password">Forgot password?</a>
    </div>
  `,
})
export class SignInPage {
  readonly next = input<string>();

  protected readonly form = new SessionForm();
  protected readonly ended = sessionHasEnded();

  protected signIn(body: Credentials): void {
    void this.form.send(request('POST /sessions', { body }), this.next() ?? '/home');
  }
}
