import { Injectable, signal } from '@angular/core';

const KEY = 'chessdrills.board-engine';

/** Storage may be full or switched off. The switch then lasts until a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** It belongs to the browser and not to an account, as the board needs none, and a phone may not want what a desktop does. */
@Injectable({ providedIn: 'root' })
export class EngineSwitch {
  private readonly state = signal(withStorage((storage) => storage.getItem(KEY)) === 'on');
  readonly isOn = this.state.asReadonly();

  toggle(): void {
    this.state.update((isOn) => !isOn);
    withStorage((storage) => (this.isOn() ? storage.setItem(KEY, 'on') : storage.removeItem(KEY)));
  }
}
