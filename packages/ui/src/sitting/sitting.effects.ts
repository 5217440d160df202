import { inject } from '@angular/core';
import type { Question } from '@chessdrills/contracts/http';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { catchError, EMPTY, exhaustMap, filter, forkJoin, map, of, switchMap, takeUntil, type Observable } from 'rxjs';
import type { Failure } from '../api/failure';
import { eventualOutcome, outcome } from '../api/outcome';
import { QuestionSource } from '../questions/question-source';
import { isRetry, type Plan } from './plan';
import { SittingActions, SittingApiActions, SittingClockActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectHasGame } from './sitting.selectors';

const injectState = () => inject(Store).selectSignal(sitting.selectSittingState);

/** In doubt it is, as the server refuses whoever may not, and says why. */
function isRankable(source: QuestionSource, plan: Plan | null): Observable<boolean> {
  if (plan?.request.lists === 'none') return of(false);
  return plan?.ready === 'rankedOrPractice' ? source.isMember().pipe(catchError(() => of(true))) : of(true);
}

export const loadRecord = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectState()) =>
    actions.pipe(
      ofType(
        SittingActions.opened,
        SittingActions.reopened,
        SittingApiActions.rankedQuestionCutOff,
        SittingApiActions.otherQuestionFound,
        SittingClockActions.leftQuestionRanOut,
      ),
      filter(() => state().step === 'ready'),
      switchMap(() =>
        forkJoin({ record: source.record(), rankable: isRankable(source, state().plan) }).pipe(
          eventualOutcome(
            (loaded) => SittingApiActions.recordLoaded({ ...loaded, loadedAt: Date.now() }),
            SittingApiActions.recordFailed,
          ),
          takeUntil(actions.pipe(ofType(SittingActions.left))),
        ),
      ),
    ),
  { functional: true },
);

/** An open ranked question comes back whatever was asked for. */
function received(question: Question, missesLeft: number | undefined, { series }: Plan) {
  return question.lists !== 'none' && question.sitting.series !== series
    ? SittingApiActions.otherQuestionFound()
    : SittingApiActions.questionOpened({ question, startedAt: Date.now() - question.elapsedMillis, missesLeft });
}

/** Only for the bar, so a failure is passed over. */
function countMisses(source: QuestionSource, plan: Plan): Observable<number | undefined> {
  return isRetry(plan) ? source.missesWaiting(plan.request.drill).pipe(catchError(() => of(undefined))) : of(undefined);
}

function rankedFailed({ failure }: { failure: Failure }) {
  return (failure.outage ? SittingApiActions.rankedQuestionCutOff : SittingApiActions.questionFailed)({ failure });
}

export const ask = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectState()) =>
    actions.pipe(
      ofType(SittingActions.opened, SittingActions.questionRequested, SittingClockActions.advanced),
      filter((action) => !('plan' in action && action.plan.ready)),
      exhaustMap((action) => {
        const { plan, lists } = state();
        if (!plan || !lists) return EMPTY;
        const newSitting = 'newSitting' in action && action.newSitting;
        const done = ([question, missesLeft]: [Question, number | undefined]) => received(question, missesLeft, plan);
        return forkJoin([source.ask({ ...plan.request, lists, newSitting }), countMisses(source, plan)]).pipe(
          // A retry could start a ranked clock long after the press, with nobody at the board.
          lists === 'none' ? eventualOutcome(done, SittingApiActions.questionFailed) : outcome(done, rankedFailed),
          takeUntil(actions.pipe(ofType(SittingActions.left))),
        );
      }),
    ),
  { functional: true },
);

/** Carries on after the page is left, so that an answer given during an outage still arrives. */
export const answer = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectState()) =>
    actions.pipe(
      ofType(SittingActions.answered),
      switchMap(({ answer }) => {
        const id = state().question?.id;
        if (!id) return EMPTY;
        return source.answer(id, answer).pipe(
          eventualOutcome(
            (verdict) => SittingApiActions.verdictGiven({ id, verdict }),
            ({ failure }) => SittingApiActions.answerFailed({ id, failure }),
          ),
        );
      }),
    ),
  { functional: true },
);

export const loadGame = createEffect(
  (
    actions = inject(Actions),
    source = inject(QuestionSource),
    state = injectState(),
    hasGame = inject(Store).selectSignal(selectHasGame),
  ) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven, SittingActions.gameRetried, SittingActions.returned),
      switchMap(() => {
        const { question, verdict, game } = state();
        if (!question || !verdict || game || !hasGame()) return EMPTY;
        return source.game(question.id).pipe(
          eventualOutcome((game) => SittingApiActions.gameLoaded({ game }), SittingApiActions.gameFailed),
          takeUntil(actions.pipe(ofType(SittingApiActions.questionOpened, SittingActions.left))),
        );
      }),
    ),
  { functional: true },
);

/** Only for the title, so a failure is passed over: asking for a question meets the same one. */
export const nameLibrary = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource)) =>
    actions.pipe(
      ofType(SittingActions.opened),
      filter(({ plan }) => Boolean(plan.request.library)),
      switchMap(() =>
        source.libraries().pipe(
          map(SittingApiActions.librariesLoaded),
          catchError(() => EMPTY),
        ),
      ),
    ),
  { functional: true },
);
