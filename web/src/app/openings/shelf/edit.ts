import { inject, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import { firstValueFrom, type Observable } from 'rxjs';
import { toFailure, type Failure } from '../../shared/api/failure';
import { ChangeActions } from '../../shared/remote/remote.actions';

/** As `Change`, for the calls of an OpeningSource, which need not be requests. */
export class Edit {
  private readonly store = inject(Store);
  readonly busy = signal(false);
  readonly failure = signal<Failure | null>(null);

  /** Resolves to nothing if it failed, or if another is under way. */
  async make<T>(call: () => Observable<T>, confirmation?: string): Promise<{ value: T } | undefined> {
    if (this.busy()) return undefined;
    this.busy.set(true);
    this.failure.set(null);
    try {
      const value = await firstValueFrom(call());
      this.store.dispatch(ChangeActions.made({ confirmation }));
      return { value };
    } catch (error) {
      this.failure.set(toFailure(error));
      return undefined;
    } finally {
      this.busy.set(false);
    }
  }

  refuse(detail: string): void {
    this.failure.set({ outage: false, reason: null, detail });
  }
}
