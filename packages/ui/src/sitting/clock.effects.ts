import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, map, switchMap, takeUntil, timer } from 'rxjs';
import { session } from '../session/session.reducer';
import { isLast } from './mixed/ending';
import { AUTO_ADVANCE_MILLIS, GRACE_MILLIS } from './pauses';
import { SittingActions, SittingApiActions, SittingClockActions } from './sitting.actions';
import { sitting } from './sitting.reducer';

export const runClock = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(SittingApiActions.questionOpened),
      switchMap(({ question: { limitMillis, elapsedMillis } }) =>
        limitMillis === null
          ? EMPTY
          : timer(limitMillis - elapsedMillis + GRACE_MILLIS).pipe(
              map(() => SittingClockActions.ranOut()),
              takeUntil(actions.pipe(ofType(SittingApiActions.verdictGiven, SittingActions.left))),
            ),
      ),
    ),
  { functional: true },
);

/** Once a question that was left open is over, going "back" to it would start the clock on a new one. */
export const watchLeftQuestion = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(SittingApiActions.recordLoaded),
      switchMap(({ record: { openRanked } }) =>
        openRanked
          ? timer(openRanked.remainingMillis).pipe(
              map(() => SittingClockActions.leftQuestionRanOut()),
              takeUntil(actions.pipe(ofType(SittingActions.questionRequested, SittingActions.left))),
            )
          : EMPTY,
      ),
    ),
  { functional: true },
);

export const autoAdvance = createEffect(
  (
    actions = inject(Actions),
    state = inject(Store).selectSignal(sitting.selectSittingState),
    preferences = inject(Store).selectSignal(session.selectPreferences),
  ) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven),
      switchMap(() => {
        const { lists, question, verdict } = state();
        const perfectPractice = lists === 'none' && verdict?.lists === 'none' && verdict.error === 0;
        if (!preferences().autoAdvance || !perfectPractice || isLast(question, verdict)) return EMPTY;
        const interest = ofType(
          SittingActions.shown,
          SittingActions.lingered,
          SittingActions.questionRequested,
          SittingActions.left,
        );
        return timer(AUTO_ADVANCE_MILLIS).pipe(
          map(() => SittingClockActions.advanced()),
          takeUntil(actions.pipe(interest)),
        );
      }),
    ),
  { functional: true },
);
