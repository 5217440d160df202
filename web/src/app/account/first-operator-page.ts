import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import type { Credentials } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { AccountPageActions } from './account.actions';
import { accountForm } from './account.reducer';

@Component({
  selector: 'app-first-operator-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CredentialsForm],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Create the first operator</h1>
      <p class="soft">This account will run the site. The link that brought you here works once.</p>
    </div>
    <app-credentials-form action="Create operator" creating [state]="state()" (submitted)="create($event)" />
  `,
})
export class FirstOperatorPage {
  private readonly store = inject(Store);
  private readonly route = inject(ActivatedRoute);
  protected readonly state = this.store.selectSignal(accountForm.selectAccountFormState);

  constructor() {
    this.store.dispatch(AccountPageActions.opened());
  }

  protected create(credentials: Credentials): void {
    const body = { ...credentials, token: this.route.snapshot.fragment ?? '' };
    this.store.dispatch(AccountPageActions.operatorSubmitted({ body, destination: '/console' }));
  }
}
