import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Change } from '@chessdrills/ui/remote/change';
import { AppActions } from '@chessdrills/ui/session/session.actions';
import { Store } from '@ngrx/store';

/** It waits for a press, as mail scanners open every link. */
@Component({
  selector: 'app-unsubscribe-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, Notice, RouterLink],
  host: { class: 'page narrow' },
  template: `
    @if (isDone()) {
      <h1 tabindex="-1" appAutofocus>You are unsubscribed</h1>
      <p>The weekly mail has stopped. You can turn it on again in your <a routerLink="/preferences">preferences</a>.</p>
    } @else {
      <h1>Stop the weekly mail?</h1>
      <p>You will still get mail that your account needs, such as a link to reset your password.</p>
      <app-notice [failure]="change.failure()" />
      <p>
        <button type="button" class="button primary" [attr.aria-disabled]="change.busy()" (click)="unsubscribe()">
          Unsubscribe
        </button>
      </p>
    }
  `,
})
export class UnsubscribePage {
  readonly token = input<string>();

  private readonly store = inject(Store);
  protected readonly change = new Change();
  protected readonly isDone = signal(false);

  protected async unsubscribe(): Promise<void> {
    const body = { token: this.token() ?? '' };
    if (!(await this.change.send(request('POST /weekly-mail/unsubscribe', { body })))) return;
    this.isDone.set(true);
    // Reads the preferences again, for whoever is signed in here.
    this.store.dispatch(AppActions.started());
  }
}
