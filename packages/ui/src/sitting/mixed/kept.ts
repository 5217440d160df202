import { DestroyRef, effect, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { keepInTab, keptInTab } from '../../session/tab-storage';
import type { Draft } from '../draft';
import type { SittingState } from '../sitting-state';
import { sitting } from '../sitting.reducer';

/** Raise a number when `SittingState` or a drill's draft changes shape. */
const REVIEW = 'chessdrills.mixed-review.1';
const DRAFT = 'chessdrills.mixed-draft.1';

/**
 * Keeps the explanation that is on screen across a reload, and returns the one that was kept for a source.
 * An open question is the server's to give again.
 */
export function keepReview(source: () => object): (source: object) => SittingState | undefined {
  const state = inject(Store).selectSignal(sitting.selectSittingState);
  const kept = JSON.parse(keptInTab(REVIEW) ?? 'null') as { source: object; state: SittingState } | null;
  effect(() => {
    const review = { source: source(), state: { ...state(), busy: false, failure: null } };
    keepInTab(REVIEW, state().step === 'review' && !state().busy ? JSON.stringify(review) : null);
  });
  inject(DestroyRef).onDestroy(() => keepInTab(REVIEW, null));
  return (opened) => (JSON.stringify(kept?.source) === JSON.stringify(opened) ? kept?.state : undefined);
}

/** Enters a half-given answer again when its question comes back, after a reload or a lesson. */
export function keepDraft(draft: Draft<unknown>): void {
  const question = inject(Store).selectSignal(sitting.selectQuestion);
  let kept = JSON.parse(keptInTab(DRAFT) ?? 'null') as { id: string; draft: unknown } | null;
  effect(() => {
    const id = question()?.id;
    if (!id) return;
    if (kept?.id === id && kept.draft) draft.value.set(kept.draft);
    kept = null;
    keepInTab(DRAFT, JSON.stringify({ id, draft: draft.toKeep() }));
  });
}
