import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import type { Credentials } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { SessionForm } from './session-form';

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
    <app-credentials-form action="Create operator" creating [state]="form.state()" (submitted)="create($event)" />
  `,
})
export class FirstOperatorPage {
  private readonly route = inject(ActivatedRoute);
  protected readonly form = new SessionForm();

  protected create(credentials: Credentials): void {
    const body = { ...credentials, token: this.route.snapshot.fragment ?? '' };
    void this.form.send(request('POST /accounts/operator', { body }), '/console');
  }
}
