import { DestroyRef, effect, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Action, Store } from '@ngrx/store';
import { tabMayClose } from '../session/tab-may-close';
import { keepInTab, keptInTab } from '../session/tab-storage';
import type { Plan } from './plan';
import type { SittingState } from './sitting-state';
import { sitting } from './sitting.reducer';

/** Raise the number when `SittingState` or a drill's entry changes shape. */
const KEY = 'chessdrills.half-answer.1';

interface HalfAnswer {
  plan: string;
  state: SittingState;
  entered: Action[];
}

/**
 * Keeps an answer that has been begun across a reload, and enters it again when its question is back on screen.
 * Returns the state to open a plan in, if that question is practice: the server gives only a ranked one again.
 */
export function keepHalfAnswer(plan: () => Plan, entered: () => Action[]): (plan: Plan) => SittingState | undefined {
  const store = inject(Store);
  const state = store.selectSignal(sitting.selectSittingState);
  let kept = JSON.parse(keptInTab(KEY) ?? 'null') as HalfAnswer | null;
  inject(DestroyRef).onDestroy(() => keepInTab(KEY, null));

  effect(() => {
    const { question } = state();
    if (!question || !kept) return;
    const actions = question.id === kept.state.question?.id ? kept.entered : [];
    kept = null;
    keepInTab(KEY, null);
    untracked(() => actions.forEach((action) => store.dispatch(action)));
  });

  tabMayClose()
    .pipe(takeUntilDestroyed())
    .subscribe(() => {
      const actions = state().step === 'question' && state().question ? entered() : [];
      const half = {
        plan: JSON.stringify(plan()),
        state: { ...state(), busy: false, failure: null },
        entered: actions,
      };
      keepInTab(KEY, JSON.stringify(actions.length > 0 ? half : kept));
    });

  return (opened) =>
    kept?.plan === JSON.stringify(opened) && kept.state.question?.lists === 'none' ? kept.state : undefined;
}
