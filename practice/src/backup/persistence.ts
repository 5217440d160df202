import { Injectable, signal } from '@angular/core';

/** Whether the browser has promised to keep the storage. Without that it may clear it, for space or after disuse. */
@Injectable({ providedIn: 'root' })
export class Persistence {
  /** A page from plain HTTP has none. */
  private readonly storage = navigator.storage as StorageManager | undefined;
  private hasAsked = false;
  /** Null until the browser has said. */
  readonly granted = signal<boolean | null>(null);

  constructor() {
    void (this.storage?.persisted() ?? Promise.resolve(false))
      .catch(() => false)
      .then((granted) => this.granted.update((known) => known ?? granted));
  }

  /** Once a visit. Firefox asks the player, so this is for when there is something to keep and no clock runs. */
  ask(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    this.storage?.persist().then(
      (granted) => this.granted.set(granted),
      () => undefined,
    );
  }
}
