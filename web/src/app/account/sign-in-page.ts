import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Credentials } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { sessionHasEnded } from '@chessdrills/ui/session/tab-storage';
import { AccountPageActions } from './account.actions';
import { accountForm } from './account.reducer';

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
    <app-credentials-form action="Sign in" [state]="state()" (submitted)="signIn($event)" />
    <div class="row apart">
      <p class="soft">New here? <a routerLink="/sign-up" queryParamsHandling="preserve">Create an account</a></p>
      <a routerLink="/forgot-password">Forgot password?</a>
    </div>
  `,
})
export class SignInPage {
  readonly next = input<string>();

  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(accountForm.selectAccountFormState);
  protected readonly ended = sessionHasEnded();

  constructor() {
    this.store.dispatch(AccountPageActions.opened());
  }

  protected signIn(body: Credentials): void {
    this.store.dispatch(AccountPageActions.signInSubmitted({ body, destination: this.next() ?? '/home' }));
  }
}
