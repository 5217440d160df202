import { inject, signal } from '@angular/core';
import type { Failure } from '@chessdrills/web/api/failure';
import { ChangeActions } from '@chessdrills/web/remote/remote.actions';
import { Store } from '@ngrx/store';
import { failureOf } from './failure';

/** As `Change`, for work that is not one request. */
export class Task {
  private readonly store = inject(Store);
  readonly busy = signal(false);
  readonly failure = signal<Failure | null>(null);

  /** The work may return a confirmation. Resolves to whether it was done. */
  async run(work: () => Promise<string | void>): Promise<boolean> {
    if (this.busy()) return false;
    this.busy.set(true);
    this.failure.set(null);
    try {
      this.store.dispatch(ChangeActions.made({ confirmation: (await work()) ?? undefined }));
      return true;
    } catch (error) {
      this.failure.set(failureOf(error));
      return false;
    } finally {
      this.busy.set(false);
    }
  }
}
