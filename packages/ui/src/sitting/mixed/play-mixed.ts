import { computed, effect, inject, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Question } from '@chessdrills/contracts/http';
import { Actions, ofType } from '@ngrx/effects';
import { Store, type Action } from '@ngrx/store';
import { concatMap, defer, exhaustMap, map, merge, Subject, takeUntil, type Observable } from 'rxjs';
import { Api } from '../../api/api';
import { eventualOutcome, outcome } from '../../api/outcome';
import type { ApiRequest } from '../../api/request';
import { LeftSittings } from '../left-sittings';
import type { SittingState } from '../sitting-state';
import { SittingActions, SittingApiActions, SittingClockActions } from '../sitting.actions';
import { sitting } from '../sitting.reducer';
import { keepReview } from './kept';
import { MixedPages } from './mixed-pages';

export type Source = ApiRequest<Question>;

/**
 * Asks a source for each question, for as long as the component lasts. A question reaches the state only once its
 * drill's page has loaded, so the one before it stays on screen until then.
 */
export function playMixed(source: () => Source) {
  const pages = inject(MixedPages);
  const [store, api, actions, leftSittings] = [inject(Store), inject(Api), inject(Actions), inject(LeftSittings)];
  const state = store.selectSignal(sitting.selectSittingState);
  const address = computed(() => ({ route: source().route, params: source().params }), {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const keptReview = keepReview(address);
  const work = new Subject<Observable<Action>>();

  const ask = (from: Source) =>
    api.send(from).pipe(
      concatMap(async (question) => {
        const startedAt = Date.now() - question.elapsedMillis;
        await pages.load(question.drill);
        return { question, startedAt };
      }),
      eventualOutcome((opened) => SittingApiActions.questionOpened(opened), SittingApiActions.questionFailed),
    );
  const restore = (kept: SittingState, { drill }: Question) =>
    defer(() => pages.load(drill)).pipe(
      outcome(() => SittingActions.returned({ kept }), SittingApiActions.questionFailed),
    );
  const requested = actions.pipe(
    ofType(SittingActions.questionRequested, SittingClockActions.advanced),
    map(() => ask(source())),
  );
  merge(work, requested)
    .pipe(
      exhaustMap((next) => next.pipe(takeUntil(actions.pipe(ofType(SittingActions.left))))),
      takeUntilDestroyed(),
    )
    .subscribe((action) => store.dispatch(action));

  function open(first: Observable<Action>): void {
    store.dispatch(SittingActions.mixOpened());
    work.next(first);
  }

  effect((onCleanup) => {
    const opened = address();
    const kept = leftSittings.returnedTo(opened) ?? keptReview(opened);
    untracked(() => open(kept?.question ? restore(kept, kept.question) : ask(source())));
    onCleanup(() => {
      leftSittings.keep(opened, untracked(state));
      store.dispatch(SittingActions.left());
    });
  });

  return {
    state,
    /** The page of the question on the board. */
    page: computed(() => {
      const { step, question } = state();
      return question && (step === 'question' || step === 'review') ? pages.loaded.get(question.drill) : undefined;
    }),
    startAgain: (first: Source) => open(ask(first)),
  };
}
