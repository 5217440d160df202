import { booleanAttribute, ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { NewAccount } from '@chessdrills/contracts/http';
import type { Failure } from '../api/failure';
import { Autofocus } from '../keyboard/autofocus';
import { submittedFields } from '../remote/fields';
import { PasswordField } from './password-field';
import { Notice } from '../notice/notice';

@Component({
  selector: 'app-credentials-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Notice, PasswordField],
  template: `
    <form class="card stack" (submit)="submit($event)">
      <div class="field">
        <span><label for="username">Name</label></span>
        <input
          appAutofocus
          id="username"
          name="username"
          autocomplete="username"
          autocapitalize="none"
          spellcheck="false"
          required
          [attr.value]="suggestedName()"
          [attr.aria-invalid]="reason() === 'NAME_TAKEN' || reason() === 'INVALID_NAME'"
          [attr.aria-describedby]="creating() ? 'username-hint' : null"
        />
        @if (creating()) {
          <small id="username-hint">2 to 30 characters. It is shown on the rankings.</small>
        }
      </div>
      <app-password-field
        label="Password"
        name="password"
        [choosing]="creating()"
        [invalid]="reason() === 'INVALID_PASSWORD'"
      />
      @if (offersEmail()) {
        <div class="field">
          <span><label for="email">E-mail address (optional)</label></span>
          <input
            id="email"
            name="email"
            type="email"
            maxlength="254"
            autocomplete="email"
            aria-describedby="email-hint"
            [attr.aria-invalid]="reason() === 'INVALID_EMAIL'"
          />
          <small id="email-hint"
            >With it you can get back in if you forget your password. We mail a link to confirm it.</small
          >
        </div>
      }
      <app-notice [failure]="state().failure" />
      <button class="button primary" [attr.aria-disabled]="state().busy">
        {{ state().busy ? 'One moment…' : action() }}
      </button>
    </form>
  `,
})
export class CredentialsForm {
  readonly action = input.required<string>();
  readonly creating = input(false, { transform: booleanAttribute });
  readonly offersEmail = input(false);
  readonly suggestedName = input<string>();
  readonly state = input.required<{ busy: boolean; failure: Failure | null }>();
  readonly submitted = output<NewAccount>();

  protected readonly reason = computed(() => this.state().failure?.reason);

  protected submit(event: Event): void {
    const { username = '', password = '', email } = submittedFields(event);
    this.submitted.emit({ username, password, ...(email && { email }) });
  }
}
