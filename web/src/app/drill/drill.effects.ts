import { inject } from '@angular/core';
import type { QuestionOf } from '@chessdrills/contracts/http';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { catchError, EMPTY, exhaustMap, filter, map, switchMap, takeUntil, timer } from 'rxjs';
import type { Failure } from '../shared/api/failure';
import { eventualOutcome, outcome } from '../shared/api/outcome';
import { toAnswer } from '../shared/count/entry';
import { QuestionSource } from '../shared/questions/question-source';
import { session } from '../shared/session/session.reducer';
import { DrillApiActions, DrillClockActions, DrillPageActions } from './drill.actions';
import { drill } from './drill.reducer';
import { AUTO_ADVANCE_MILLIS, GRACE_MILLIS } from './pauses';

const injectDrill = () => inject(Store).selectSignal(drill.selectDrillState);

export const loadRecord = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource)) =>
    actions.pipe(
      ofType(DrillPageActions.rankedOpened, DrillApiActions.rankedQuestionCutOff, DrillClockActions.leftQuestionRanOut),
      switchMap(() =>
        source.record().pipe(
          eventualOutcome(
            (record) => DrillApiActions.recordLoaded({ record, loadedAt: Date.now() }),
            DrillApiActions.recordFailed,
          ),
          takeUntil(actions.pipe(ofType(DrillPageActions.left))),
        ),
      ),
    ),
  { functional: true },
);

/** Once a question that was left open is over, going "back" to it would start the clock on a new one. */
export const watchLeftQuestion = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(DrillApiActions.recordLoaded),
      switchMap(({ record: { openRanked } }) =>
        openRanked
          ? timer(openRanked.remainingMillis).pipe(
              map(() => DrillClockActions.leftQuestionRanOut()),
              takeUntil(actions.pipe(ofType(DrillPageActions.questionRequested, DrillPageActions.left))),
            )
          : EMPTY,
      ),
    ),
  { functional: true },
);

function opened(question: QuestionOf<'count'>) {
  return DrillApiActions.questionOpened({ question, startedAt: Date.now() - question.elapsedMillis });
}

function rankedFailed({ failure }: { failure: Failure }) {
  return (failure.outage ? DrillApiActions.rankedQuestionCutOff : DrillApiActions.questionFailed)({ failure });
}

export const ask = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectDrill()) =>
    actions.pipe(
      ofType(DrillPageActions.practiceOpened, DrillPageActions.questionRequested, DrillClockActions.advanced),
      exhaustMap((action) => {
        const { lists, level, library } = state();
        if (!lists) return EMPTY;
        const newSitting = 'newSitting' in action && action.newSitting;
        return source
          .ask({ drill: 'count', lists, level: level ?? undefined, library: library ?? undefined, newSitting })
          .pipe(
            // A retry could start a ranked clock long after the press, with nobody at the board.
            lists === 'none' ? eventualOutcome(opened, DrillApiActions.questionFailed) : outcome(opened, rankedFailed),
            takeUntil(actions.pipe(ofType(DrillPageActions.left))),
          );
      }),
    ),
  { functional: true },
);

/** Carries on after the page is left, so that an answer given during an outage still arrives. */
export const answer = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectDrill()) =>
    actions.pipe(
      ofType(DrillPageActions.submitted, DrillClockActions.ranOut),
      switchMap(() => {
        const { question, entry } = state();
        if (!question) return EMPTY;
        const { id, squares } = question;
        return source.answer(id, toAnswer(entry, squares)).pipe(
          eventualOutcome(
            (verdict) => DrillApiActions.verdictGiven({ id, verdict }),
            ({ failure }) => DrillApiActions.answerFailed({ id, failure }),
          ),
        );
      }),
    ),
  { functional: true },
);

export const runClock = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(DrillApiActions.questionOpened),
      switchMap(({ question: { limitMillis, elapsedMillis } }) =>
        limitMillis === null
          ? EMPTY
          : timer(limitMillis - elapsedMillis + GRACE_MILLIS).pipe(
              map(() => DrillClockActions.ranOut()),
              takeUntil(actions.pipe(ofType(DrillApiActions.verdictGiven, DrillPageActions.left))),
            ),
      ),
    ),
  { functional: true },
);

export const loadGame = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectDrill()) =>
    actions.pipe(
      ofType(DrillApiActions.verdictGiven, DrillPageActions.gameRetried),
      switchMap(() => {
        const { question, verdict } = state();
        if (!question || !verdict) return EMPTY;
        return source.game(question.id).pipe(
          eventualOutcome((game) => DrillApiActions.gameLoaded({ game }), DrillApiActions.gameFailed),
          takeUntil(actions.pipe(ofType(DrillApiActions.questionOpened, DrillPageActions.left))),
        );
      }),
    ),
  { functional: true },
);

/** Only for the title, so a failure is passed over: asking for a question meets the same one. */
export const nameLibrary = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource)) =>
    actions.pipe(
      ofType(DrillPageActions.practiceOpened),
      filter(({ library }) => Boolean(library)),
      switchMap(() =>
        source.libraries().pipe(
          map(DrillApiActions.librariesLoaded),
          catchError(() => EMPTY),
        ),
      ),
    ),
  { functional: true },
);

export const report = createEffect(
  (actions = inject(Actions), source = inject(QuestionSource), state = injectDrill()) =>
    actions.pipe(
      ofType(DrillPageActions.reported),
      switchMap(({ report }) => {
        const { question } = state();
        if (!question) return EMPTY;
        return source.report(question.id, report).pipe(
          outcome(() => DrillApiActions.reportFiled(), DrillApiActions.reportFailed),
          filter(() => state().question?.id === question.id),
        );
      }),
    ),
  { functional: true },
);

export const autoAdvance = createEffect(
  (
    actions = inject(Actions),
    state = injectDrill(),
    preferences = inject(Store).selectSignal(session.selectPreferences),
  ) =>
    actions.pipe(
      ofType(DrillApiActions.verdictGiven),
      switchMap(() => {
        const { lists, verdict } = state();
        const perfectPractice = lists === 'none' && verdict?.lists === 'none' && verdict.error === 0;
        if (!preferences().autoAdvance || !perfectPractice || verdict.summary) return EMPTY;
        const interest = ofType(
          DrillPageActions.shown,
          DrillPageActions.reportOpened,
          DrillPageActions.questionRequested,
          DrillPageActions.left,
        );
        return timer(AUTO_ADVANCE_MILLIS).pipe(
          map(() => DrillClockActions.advanced()),
          takeUntil(actions.pipe(interest)),
        );
      }),
    ),
  { functional: true },
);
