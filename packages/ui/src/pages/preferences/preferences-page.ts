import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { RouterLink } from '@angular/router';
import type { Preferences, PreferencesChange } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { IS_PRACTICE_APP } from '../../practice-data/is-practice-app';
import { PlayerActions } from '../../session/session.actions';
import { session } from '../../session/session.reducer';
import { Choice, type Option } from '../../forms/choice';
import { Notice } from '../../notice/notice';

@Component({
  selector: 'app-preferences-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MatSlideToggle, Notice, RouterLink],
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
      <div class="switch">
        <p>
          <strong id="hide-clock">Hide the clock</strong
          ><span class="small soft">You are still timed, and warned near a ranked limit.</span>
        </p>
        <mat-slide-toggle
          aria-labelledby="hide-clock"
          hideIcon
          [checked]="preferences().hideClock"
          (change)="change({ hideClock: $event.checked })"
        />
      </div>
      <div class="switch">
        <p>
          <strong id="auto-advance">Auto-advance</strong
          ><span class="small soft">Go on after a perfect answer, in practice only.</span>
        </p>
        <mat-slide-toggle
          aria-labelledby="auto-advance"
          hideIcon
          [checked]="preferences().autoAdvance"
          (change)="change({ autoAdvance: $event.checked })"
        />
      </div>
    </div>
    @if (!isPracticeApp) {
      <div class="card row apart">
        <p>
          Signed in as
          <a routerLink="/account"
            ><bdi>{{ session().account?.username }}</bdi></a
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
    .switch {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 1rem;
    }
    .switch p {
      display: grid;
    }
    strong {
      font-weight: 650;
    }
  `,
})
export default class PreferencesPage {
  private readonly store = inject(Store);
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

  protected change(change: PreferencesChange): void {
    this.store.dispatch(PlayerActions.preferencesChanged({ change }));
  }

  protected signOut(): void {
    this.store.dispatch(PlayerActions.signOutPressed());
  }
}
