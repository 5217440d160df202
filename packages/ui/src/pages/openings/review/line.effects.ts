import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, filter, interval, map, switchMap, takeUntil, takeWhile, tap, timer } from 'rxjs';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';
import { Sounds } from '../../../sounds/sounds';
import { LineActions } from './line.actions';
import { flowsOn, line } from './line.reducer';

const STEP_MILLIS = 250;
/** Long enough to see one's own move land before the reply comes. */
const REPLY_MILLIS = 400;

const injectState = () => inject(Store).selectSignal(line.selectOpeningLineState);

export const playLeadIn = createEffect(
  (actions = inject(Actions), state = injectState()) =>
    actions.pipe(
      ofType(SittingApiActions.questionOpened),
      switchMap(() =>
        interval(STEP_MILLIS).pipe(
          takeWhile(() => state().ply < (state().question?.moves.length ?? 0)),
          map(() => LineActions.stepped()),
        ),
      ),
    ),
  { functional: true },
);

export const goOn = createEffect(
  (actions = inject(Actions), state = injectState()) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven, SittingActions.returned, LineActions.corrected),
      switchMap((action) => {
        const { latest, question } = state();
        if (!latest || latest.question !== question) return EMPTY;
        if (action.type !== LineActions.corrected.type && !flowsOn(latest)) return EMPTY;
        const { summary } = latest.verdict;
        return timer(REPLY_MILLIS).pipe(
          map(() =>
            summary ? SittingActions.summaryRequested() : SittingActions.questionRequested({ newSitting: false }),
          ),
          takeUntil(actions.pipe(ofType(SittingActions.questionRequested, SittingActions.left))),
        );
      }),
    ),
  { functional: true },
);

export const soundSteps = createEffect(
  (actions = inject(Actions), sounds = inject(Sounds)) =>
    actions.pipe(
      ofType(LineActions.stepped, LineActions.corrected),
      tap(() => sounds.play('move')),
    ),
  { functional: true, dispatch: false },
);

/** A line keeps its own pace, whatever the preference for going on after a perfect answer. */
export const holdAutoAdvance = createEffect(
  (actions = inject(Actions), state = injectState()) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven),
      filter(() => state().question !== null),
      map(() => SittingActions.lingered()),
    ),
  { functional: true },
);
