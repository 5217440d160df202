import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Preferences, PreferencesChange } from '@chessdrills/contracts/http';
import { TODAY_MINUTES } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { IS_PRACTICE_APP } from '../../practice-data/is-practice-app';
import { PlayerActions } from '../../session/session.actions';
import { session } from '../../session/session.reducer';
import { Choice, type Option } from '../../forms/choice';
import { Switch } from '../../forms/switch';
import { memberLink } from '../../lists/member-link';
import { Notice } from '../../notice/notice';

@Component({
  selector: 'app-preferences-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, Notice, RouterLink, Switch],
  host: { class: 'page narrow' },
  template: `
    <div class="stack tight">
      <h1>Preferences</h1>
      <p class="soft">Saved {{ isPracticeApp ? 'on this device' : 'to your account' }} as you change them.</p>
    </div>
    <app-notice [failure]="session().failure" retryable (retry)="change(preferences())"
      >Your last change is not saved yet.</app-notice
    >
    <div class="card stack">
      <app-choice label="Theme" [options]="themes" [value]="preferences().theme" (chosen)="change({ theme: $event })" />
      <app-choice
        label="At the bottom of the board"
        [options]="orientations"
        [value]="preferences().orientation"
        (chosen)="change({ orientation: $event })"
      />
      <app-choice
        label="Length of Today"
        [options]="lengths"
        [value]="preferences().todayMinutes"
        (chosen)="change({ todayMinutes: $event })"
      />
      <app-switch label="Sounds" [on]="preferences().sounds" (switched)="change({ sounds: $event })">
        A quiet sound for a move and for a verdict.
      </app-switch>
      <app-switch label="Hide the clock" [on]="preferences().hideClock" (switched)="change({ hideClock: $event })">
        You are still timed, and warned near a ranked limit.
      </app-switch>
      <app-switch label="Auto-advance" [on]="preferences().autoAdvance" (switched)="change({ autoAdvance: $event })">
        Go on after a perfect answer, in practice only.
      </app-switch>
    </div>
    @if (!isPracticeApp && session().account; as account) {
      <div class="card stack">
        <app-switch label="Public page" [on]="preferences().publicPage" (switched)="change({ publicPage: $event })">
          Let anyone see a page with your name and your places in the rankings.
          @if (preferences().publicPage) {
            <a [routerLink]="memberLink(account.username)">See your page</a>
          }
        </app-switch>
        @if (account.canSendMail) {
          <app-switch
            label="Weekly mail"
            [on]="preferences().weeklyMail"
            [disabled]="!account.email?.confirmed && !preferences().weeklyMail"
            (switched)="change({ weeklyMail: $event })"
          >
            A short summary of your week. It pauses when you stop playing.
            @if (!account.email?.confirmed) {
              It needs a <a routerLink="/account">confirmed e-mail address</a>.
            }
          </app-switch>
        }
      </div>
      <div class="card row apart">
        <p>
          Signed in as
          <a routerLink="/account"
            ><bdi>{{ account.username }}</bdi></a
          >
        </p>
        <button type="button" class="button compact" (click)="signOut()">Sign out</button>
      </div>
    }
  `,
  styles: `
    .card.stack {
      gap: 1.25rem;
    }
  `,
})
export default class PreferencesPage {
  private readonly store = inject(Store);
  protected readonly memberLink = memberLink;
  protected readonly isPracticeApp = inject(IS_PRACTICE_APP);
  protected readonly session = this.store.selectSignal(session.selectSessionState);
  protected readonly preferences = this.store.selectSignal(session.selectPreferences);

  protected readonly themes: Option<Preferences['theme']>[] = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ];
  protected readonly orientations: Option<Preferences['orientation']>[] = [
    { value: 'white', label: 'White' },
    { value: 'black', label: 'Black' },
    { value: 'turn', label: 'Side to move' },
  ];
  protected readonly lengths = TODAY_MINUTES.map((value) => ({ value, label: `${value} minutes` }));

  protected change(change: PreferencesChange): void {
    this.store.dispatch(PlayerActions.preferencesChanged({ change }));
  }

  protected signOut(): void {
    this.store.dispatch(PlayerActions.signOutPressed());
  }
}
