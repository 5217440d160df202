import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { NewAccount } from '@chessdrills/contracts/http';
import { Api } from '@chessdrills/ui/api/api';
import { request } from '@chessdrills/ui/api/request';
import { FETCH_TYPED_NAME, typedName } from '@chessdrills/ui/pages/games/add/typed-name';
import { SITE_NAMES } from '@chessdrills/ui/pages/games/sites';
import { query } from '@chessdrills/ui/remote/query';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { Toast } from '@chessdrills/ui/shell/toast';
import { followResults } from './follow-results';
import { SessionForm } from './session-form';

@Component({
  selector: 'app-sign-up-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CredentialsForm, RouterLink],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Create an account</h1>
      <p class="soft">
        A name and a password are all it takes.
        @if (player(); as player) {
          Then the games of
          <strong
            ><bdi>{{ player.username }}</bdi></strong
          >
          on {{ sites[player.site] }} are reviewed.
        }
      </p>
    </div>
    <app-credentials-form
      action="Create account"
      creating
      [offersEmail]="recovery.value()?.byMail ?? false"
      [suggestedName]="player()?.username"
      [state]="form.state()"
      (submitted)="signUp($event)"
    />
    <p class="soft">Been here before? <a routerLink="/sign-in" queryParamsHandling="preserve">Sign in</a></p>
  `,
})
export class SignUpPage {
  readonly next = input<string>();

  private readonly api = inject(Api);
  private readonly toast = inject(Toast);
  protected readonly form = new SessionForm();
  protected readonly recovery = query(() => request('GET /password-reset'));
  protected readonly sites = SITE_NAMES;
  /** Who the visitor said they were on the front page. */
  protected readonly player = computed(() => (this.next() === FETCH_TYPED_NAME ? typedName() : null));

  protected async signUp(body: NewAccount): Promise<void> {
    const account = await this.form.send(request('POST /accounts', { body }), this.next() ?? '/home');
    if (!account) return;
    if (account.email)
      this.toast.confirm(`To confirm ${account.email.address}, open the link that we have mailed to it.`);
    // Only a sign-up takes the results: whoever signs in on a shared computer may not be the one who practised.
    try {
      const confirmation = await followResults(this.api, account);
      if (confirmation) this.toast.confirm(confirmation);
    } catch {
      const warning = 'Your practice results are still in the practice app, which can upload them.';
      this.toast.warn(warning);
    }
  }
}
