import { computed, effect, inject, linkedSignal, signal, untracked, type Signal } from '@angular/core';
import { reviewLine, type LineReview } from '@chessdrills/drills';
import type { Failure } from '../api/failure';
import { ENGINE } from './browser-engine';
import { analysisFailure } from './engine-failure';

interface ReviewState {
  /** From 0 to 1. */
  progress: number;
  review?: LineReview;
  failure?: Failure;
}

export interface ReviewedLine {
  state: Signal<ReviewState>;
  retry(): void;
}

/** Reviews a line in the worker. Another line, or none, cancels the review and forgets it. */
export function reviewedLine(source: () => Parameters<typeof reviewLine>[1] | undefined): ReviewedLine {
  const engine = inject(ENGINE);
  const attempt = signal(0);
  const wanted = computed(() => ({ line: source(), attempt: attempt() }));
  const state = linkedSignal<unknown, ReviewState>({ source: wanted, computation: () => ({ progress: 0 }) });

  effect((onCleanup) => {
    const asked = wanted();
    const { line } = asked;
    if (!line) return;
    const cancel = new AbortController();
    onCleanup(() => cancel.abort());
    const isWanted = () => !cancel.signal.aborted && wanted() === asked;
    const onProgress = (progress: number) => isWanted() && state.set({ progress });
    untracked(() => reviewLine(engine, line, { signal: cancel.signal, onProgress })).then(
      (review) => isWanted() && state.set({ progress: 1, review }),
      (error: unknown) => isWanted() && state.set({ progress: 0, failure: analysisFailure(error) }),
    );
  });
  return { state, retry: () => attempt.update((count) => count + 1) };
}
