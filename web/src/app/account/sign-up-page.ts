import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Credentials } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { AccountPageActions } from './account.actions';
import { accountForm } from './account.reducer';

@Component({
  selector: 'app-sign-up-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CredentialsForm, RouterLink],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Create an account</h1>
      <p class="soft">A name and a password are all it takes.</p>
    </div>
    <app-credentials-form action="Create account" creating [state]="state()" (submitted)="signUp($event)" />
    <p class="soft">Been here before? <a routerLink="/sign-in" queryParamsHandling="preserve">Sign in</a></p>
  `,
})
export class SignUpPage {
  readonly next = input<string>();

  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(accountForm.selectAccountFormState);

  constructor() {
    this.store.dispatch(AccountPageActions.opened());
  }

  protected signUp(body: Credentials): void {
    this.store.dispatch(AccountPageActions.signUpSubmitted({ body, destination: this.next() ?? '/drill/level/1' }));
  }
}
