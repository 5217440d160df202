import { inject, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import type { Failure } from '../api/failure';
import { ChangeActions } from './remote.actions';

/** A form's or a button's work, one piece at a time. Each that succeeds has every query read again. */
export abstract class Attempt {
  private readonly store = inject(Store);
  readonly busy = signal(false);
  readonly failure = signal<Failure | null>(null);

  constructor(private readonly explain: (error: unknown) => Failure) {}

  /** Resolves to nothing if it failed, or if another is under way. */
  protected async attempt<T>(
    work: () => Promise<T>,
    confirm: (value: T) => string | undefined,
  ): Promise<{ value: T } | undefined> {
    if (this.busy()) return undefined;
    this.busy.set(true);
    this.failure.set(null);
    try {
      const value = await work();
      this.store.dispatch(ChangeActions.made({ confirmation: confirm(value) }));
      return { value };
    } catch (error) {
      const failure = this.explain(error);
      this.failure.set(failure);
      if (failure.outage) this.store.dispatch(ChangeActions.leftInDoubt());
      return undefined;
    } finally {
      this.busy.set(false);
    }
  }
}
