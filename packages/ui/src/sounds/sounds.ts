import { computed, inject, Injectable, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import { PlayerActions } from '../session/session.actions';
import { session } from '../session/session.reducer';
import type { Sound } from './tones';

/** A visitor has no preferences, so their browser keeps the choice. */
const MUTED = 'chessdrills.muted';
/** A sound that the browser held back for longer would seem to be about something else. */
const LATE_MILLIS = 500;

/** Storage and audio may both be missing or switched off, and a drill needs neither. */
function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

@Injectable({ providedIn: 'root' })
export class Sounds {
  private readonly store = inject(Store);
  private readonly account = this.store.selectSignal(session.selectAccount);
  private readonly isVisitorMuted = signal(Boolean(quietly(() => localStorage.getItem(MUTED))));
  private audio: AudioContext | undefined;

  readonly isOn = computed(() => this.account()?.preferences.sounds ?? !this.isVisitorMuted());

  toggle(): void {
    const sounds = !this.isOn();
    if (this.account()) return this.store.dispatch(PlayerActions.preferencesChanged({ change: { sounds } }));
    this.isVisitorMuted.set(!sounds);
    quietly(() => (sounds ? localStorage.removeItem(MUTED) : localStorage.setItem(MUTED, 'true')));
  }

  /** Safari lets audio start only during a press, so this is called at one, ahead of the sound that follows it. */
  wake(): Promise<void> | undefined {
    if (!this.isOn()) return undefined;
    return quietly(() => (this.audio ??= new AudioContext()).resume().catch(() => undefined));
  }

  play(sound: Sound): void {
    const [awake, askedAt] = [this.wake(), Date.now()];
    if (!awake) return;
    Promise.all([import('./tones'), awake])
      .then(([{ playTone }]) => this.audio && Date.now() - askedAt < LATE_MILLIS && playTone(this.audio, sound))
      .catch(() => undefined);
  }
}
