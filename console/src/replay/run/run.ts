import { computed, DestroyRef, effect, inject, untracked } from '@angular/core';
import type { ReplayRequest } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { RunActions } from './run.actions';
import { replayRun } from './run.reducer';

/** The page's replay. It lasts as long as its component, and starts again when a signal in `describe` changes. */
export class Run {
  private readonly store = inject(Store);
  private readonly request;
  readonly phase = this.store.selectSignal(replayRun.selectPhase);
  readonly progress = this.store.selectSignal(replayRun.selectProgress);
  readonly isSlow = this.store.selectSignal(replayRun.selectIsSlow);
  readonly failure = this.store.selectSignal(replayRun.selectFailure);
  readonly result = this.store.selectSignal(replayRun.selectResult);
  /** Whether the result is that of the parameters on screen. */
  readonly isCurrent = computed(() => this.phase() === 'idle' && !this.failure() && this.result() !== null);

  constructor(describe: () => ReplayRequest, { atOnce = true } = {}) {
    this.request = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
    effect(() => {
      this.request();
      if (atOnce) untracked(() => this.start());
    });
    inject(DestroyRef).onDestroy(() => this.store.dispatch(RunActions.left()));
  }

  start(): void {
    this.store.dispatch(RunActions.requested({ request: { ...this.request() } }));
  }

  cancel(): void {
    this.store.dispatch(RunActions.cancelPressed());
  }
}
