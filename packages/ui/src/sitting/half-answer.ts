import { DestroyRef, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Store } from '@ngrx/store';
import { tabMayClose } from '../session/tab-may-close';
import { keepInTab, keptInTab } from '../session/tab-storage';
import type { Draft } from './draft';
import type { Plan } from './plan';
import type { SittingState } from './sitting-state';
import { sitting } from './sitting.reducer';

/** Raise the number when `SittingState` or a drill's draft changes shape. */
const KEY = 'chessdrills.half-answer.2';

interface HalfAnswer {
  plan: string;
  state: SittingState;
  draft: unknown;
}

/**
 * Keeps an answer that has been begun across a reload, and enters it again when its question is back on screen.
 * Returns the state to open a plan in, if that question is practice: the server gives only a ranked one again.
 */
export function keepHalfAnswer(plan: () => Plan, draft?: Draft<unknown>): (plan: Plan) => SittingState | undefined {
  const state = inject(Store).selectSignal(sitting.selectSittingState);
  let kept = JSON.parse(keptInTab(KEY) ?? 'null') as HalfAnswer | null;
  inject(DestroyRef).onDestroy(() => keepInTab(KEY, null));

  effect(() => {
    const { question } = state();
    if (!question || !kept) return;
    if (question.id === kept.state.question?.id) draft?.value.set(kept.draft);
    kept = null;
    keepInTab(KEY, null);
  });

  tabMayClose()
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      const begun = state().step === 'question' && state().question ? draft?.toKeep() : null;
      const half = {
        plan: JSON.stringify(plan()),
        state: { ...state(), busy: false, failure: null },
        draft: begun,
      };
      keepInTab(KEY, JSON.stringify(begun ? half : kept));
    });

  return (opened) =>
    kept?.plan === JSON.stringify(opened) && kept.state.question?.lists === 'none' ? kept.state : undefined;
}
