import { inject } from '@angular/core';
import type { Question } from '@chessdrills/contracts/http';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { catchError, EMPTY, exhaustMap, filter, forkJoin, map, of, switchMap, takeUntil, type Observable } from 'rxjs';
import { Api } from '../api/api';
import type { Failure } from '../api/failure';
import { eventualOutcome, outcome } from '../api/outcome';
import { request } from '../api/request';
import { isRetry, type Plan } from './plan';
import { SittingActions, SittingApiActions, SittingClockActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectHasGame } from './sitting.selectors';

const injectState = () => inject(Store).selectSignal(sitting.selectSittingState);

/** In doubt it is, as the server refuses whoever may not, and says why. */
function isRankable(api: Api, plan: Plan | null): Observable<boolean> {
  if (plan?.request.lists === 'none') return of(false);
  return plan?.ready === 'rankedOrPractice'
    ? api.send(request('GET /membership')).pipe(
        map(({ active }) => active),
        catchError(() => of(true)),
      )
    : of(true);
}

export const loadRecord = createEffect(
  (actions = inject(Actions), api = inject(Api), state = injectState()) =>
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
        forkJoin({ record: api.send(request('GET /record')), rankable: isRankable(api, state().plan) }).pipe(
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
function countMisses(api: Api, plan: Plan): Observable<number | undefined> {
  if (!isRetry(plan)) return of(undefined);
  return api.send(request('GET /progress')).pipe(
    map(({ misses }) => misses[plan.request.drill]),
    catchError(() => of(undefined)),
  );
}

function rankedFailed({ failure }: { failure: Failure }) {
  return (failure.outage ? SittingApiActions.rankedQuestionCutOff : SittingApiActions.questionFailed)({ failure });
}

export const ask = createEffect(
  (actions = inject(Actions), api = inject(Api), state = injectState()) =>
    actions.pipe(
      ofType(SittingActions.opened, SittingActions.questionRequested, SittingClockActions.advanced),
      filter((action) => !('plan' in action && action.plan.ready)),
      exhaustMap((action) => {
        const { plan, lists } = state();
        if (!plan || !lists) return EMPTY;
        const startsOver = 'plan' in action ? plan.startsOver : 'newSitting' in action && action.newSitting;
        const newSitting = Boolean(plan.request.newSitting) || Boolean(startsOver);
        const done = ([question, missesLeft]: [Question, number | undefined]) => received(question, missesLeft, plan);
        const asking = request('POST /questions', { body: { ...plan.request, lists, newSitting } });
        return forkJoin([api.send(asking), countMisses(api, plan)]).pipe(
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
  (actions = inject(Actions), api = inject(Api), state = injectState()) =>
    actions.pipe(
      ofType(SittingActions.answered),
      switchMap(({ answer }) => {
        const id = state().question?.id;
        if (!id) return EMPTY;
        return api.send(request('POST /questions/:id/answer', { params: { id }, body: answer })).pipe(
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
    api = inject(Api),
    state = injectState(),
    hasGame = inject(Store).selectSignal(selectHasGame),
  ) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven, SittingActions.gameRetried, SittingActions.returned),
      switchMap(() => {
        const { question, verdict, game } = state();
        if (!question || !verdict || game || !hasGame()) return EMPTY;
        return api.send(request('GET /questions/:id/game', { params: { id: question.id } })).pipe(
          eventualOutcome((game) => SittingApiActions.gameLoaded({ game }), SittingApiActions.gameFailed),
          takeUntil(actions.pipe(ofType(SittingApiActions.questionOpened, SittingActions.left))),
        );
      }),
    ),
  { functional: true },
);

/** Only for the title, so a failure is passed over: asking for a question meets the same one. */
export const nameLibrary = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(SittingActions.opened),
      filter(({ plan }) => Boolean(plan.request.library)),
      switchMap(() =>
        api.send(request('GET /practice-libraries')).pipe(
          map(SittingApiActions.librariesLoaded),
          catchError(() => EMPTY),
        ),
      ),
    ),
  { functional: true },
);
