import { inject, signal } from '@angular/core';
import type { Failure } from '../api/failure';
import { Toast } from '../shell/toast';

/** A form's or a button's work, one piece at a time. */
export abstract class PendingWork {
  private readonly toast = inject(Toast);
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
      this.toast.confirm(confirm(value));
      return { value };
    } catch (error) {
      this.failure.set(this.explain(error));
      return undefined;
    } finally {
      this.busy.set(false);
    }
  }
}
