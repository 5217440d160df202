// How a drill plugs in (drill/count is the fullest example):
// 1. Its route has `provideSitting()`. Its page calls `sit(() => plan)`, which asks, keeps the clock, waits out
//    outages and ends with the page. What is being entered is a `draftAnswer(rules)`, which `sit` is given.
// 2. Its template is an `<app-sitting-stage>` around an `<app-board>`, its own panel while `asking()`, which calls
//    `answer()`, and an `<app-review-panel>` holding its explanation while `reviewed()`. The stage does the rest.
// 3. If it can be ranked, its plan has `ready`, and its draft's rules have `atTimeout`.
// 4. Its `mixed.ts` names the page for Today and sets, and has a line in mixed/mixed-pages.ts and mixed/briefs.ts.
import { computed, effect, inject, makeEnvironmentProviders, untracked, type Signal } from '@angular/core';
import type { Answer, DrillName, QuestionOf, VerdictOf } from '@chessdrills/contracts/http';
import type { ListChoice } from '@chessdrills/drills';
import { provideEffects } from '@ngrx/effects';
import { provideState, Store } from '@ngrx/store';
import * as clockEffects from './clock.effects';
import type { Draft } from './draft';
import { keepHalfAnswer } from './half-answer';
import { LeftSittings } from './left-sittings';
import { keepDraft } from './mixed/kept';
import { MIX } from './mixed/mix';
import type { Plan, PlanOf } from './plan';
import type { Shown } from './sitting-state';
import { SittingActions } from './sitting.actions';
import * as effects from './sitting.effects';
import { sitting } from './sitting.reducer';
import { selectOrientation, selectPosition, selectProgress } from './sitting.selectors';
import * as soundEffects from './sound.effects';

export function provideSitting() {
  return makeEnvironmentProviders([provideState(sitting), provideEffects(effects, clockEffects, soundEffects)]);
}

/** Opens the plan, and leaves it when it changes or the component ends. */
function follow(describe: () => Plan, draft?: Draft<unknown>): void {
  const store = inject(Store);
  const state = store.selectSignal(sitting.selectSittingState);
  const leftSittings = inject(LeftSittings);
  const plan = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const halfAnswered = keepHalfAnswer(plan, draft);
  effect((onCleanup) => {
    const planned = plan();
    const kept = leftSittings.returnedTo(planned) ?? halfAnswered(planned);
    untracked(() =>
      store.dispatch(kept ? SittingActions.returned({ kept }) : SittingActions.opened({ plan: planned })),
    );
    onCleanup(() => {
      leftSittings.keep(planned, untracked(state));
      store.dispatch(SittingActions.left());
    });
  });
}

/**
 * A sitting that lasts as long as its component, and starts afresh when a signal in `describe` changes.
 * Its `draft` is kept across a reload. In a mixed sitting the page is given its questions, and opens no plan.
 */
export function sit<Name extends DrillName>(describe: () => PlanOf<Name>, draft?: Draft<unknown>) {
  const store = inject(Store);
  const state = store.selectSignal(sitting.selectSittingState);
  if (!inject(MIX, { optional: true })) follow(describe, draft);
  else if (draft) keepDraft(draft);

  // Another drill's question never reaches the state.
  const question = store.selectSignal(sitting.selectQuestion) as Signal<QuestionOf<Name> | null>;
  const verdict = store.selectSignal(sitting.selectVerdict) as Signal<VerdictOf<Name> | null>;
  const canAnswer = computed(() => state().step === 'question' && question() !== null && !state().busy);

  return {
    state,
    /** Null while the first one is on its way. It stays through its review. */
    question,
    verdict,
    asking: computed(() => state().step === 'question'),
    /** The verdict, while it is the step on screen. */
    reviewed: computed(() => (state().step === 'review' ? verdict() : null)),
    canAnswer,
    shown: store.selectSignal(sitting.selectShown),
    position: store.selectSignal(selectPosition),
    orientation: store.selectSignal(selectOrientation),
    progress: store.selectSignal(selectProgress),

    /** A title, followed by the name of the chosen library. */
    titled: (title: string) => [title, state().library?.name].filter(Boolean).join(' · '),
    answer(answer: Answer): void {
      if (canAnswer()) store.dispatch(SittingActions.answered({ answer }));
    },
    show: (shown: Shown) => store.dispatch(SittingActions.shown({ shown })),
    chooseLists: (lists: ListChoice) => store.dispatch(SittingActions.listsChosen({ lists })),
    changePlan: (changed: PlanOf<Name>) => store.dispatch(SittingActions.planChanged({ plan: changed })),
    /** Back to the ready screen. */
    reopen: () => store.dispatch(SittingActions.reopened()),
  };
}
