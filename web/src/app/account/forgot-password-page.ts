import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { Change } from '@chessdrills/ui/remote/change';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-forgot-password-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Notice, QueryStatus, RouterLink],
  host: { class: 'page narrow' },
  template: `
    <h1>Forgot your password?</h1>
    <app-query-status [of]="options" />
    @if (sent()) {
      <div class="card stack" tabindex="-1" appAutofocus>
        <h2>Check your mail</h2>
        <p>If that account has a confirmed e-mail address, a link is on its way. It works once, within an hour.</p>
        <p class="soft">If nothing comes, look among your junk mail, or ask an operator of this site for a link.</p>
      </div>
    } @else if (options.value()?.byMail) {
      <form class="card stack" (submit)="ask($event)">
        <p>
          We will mail a link to your account’s confirmed address. If it has none, ask an operator of this site for one.
        </p>
        <label class="field">
          <span>Name or e-mail address</span>
          <input
            appAutofocus
            required
            name="nameOrEmail"
            maxlength="254"
            autocomplete="username"
            autocapitalize="none"
            spellcheck="false"
          />
        </label>
        <app-notice [failure]="change.failure()" />
        <button class="button primary" [attr.aria-disabled]="change.busy()">
          {{ change.busy() ? 'One moment…' : 'Mail me a link' }}
        </button>
      </form>
    } @else if (options.value()) {
      <div class="card stack">
        <h2>Ask an operator</h2>
        <p>
          This site does not send mail. Tell whoever runs it your name, and they can give you a link that sets a new
          password.
        </p>
        <p class="soft">
          If you run it yourself, use <code class="nowrap">chessdrills operator-link</code> on the server.
        </p>
      </div>
    }
    <p><a routerLink="/sign-in">Back to sign-in</a></p>
  `,
})
export class ForgotPasswordPage {
  protected readonly options = query(() => request('GET /password-reset'));
  protected readonly change = new Change();
  protected readonly sent = signal(false);

  protected async ask(event: Event): Promise<void> {
    const body = { nameOrEmail: submittedFields(event)['nameOrEmail'] ?? '' };
    if (await this.change.send(request('POST /password-reset/mail', { body }))) this.sent.set(true);
  }
}
