import { inject } from '@angular/core';
import { DONT_KNOW } from '@chessdrills/drills';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { filter, tap } from 'rxjs';
import { Sounds } from '../sounds/sounds';
import { isDone } from './mixed/ending';
import { SittingActions, SittingApiActions } from './sitting.actions';
import { sitting } from './sitting.reducer';

const injectState = () => inject(Store).selectSignal(sitting.selectSittingState);

export const soundMove = createEffect(
  (actions = inject(Actions), sounds = inject(Sounds)) =>
    actions.pipe(
      ofType(SittingActions.answered),
      tap(({ answer: { move = DONT_KNOW } }) => (move === DONT_KNOW ? void sounds.wake() : sounds.play('move'))),
    ),
  { functional: true, dispatch: false },
);

/** An answer that arrives after its page was left makes none, and nor does one that is not scored. */
export const soundVerdict = createEffect(
  (actions = inject(Actions), sounds = inject(Sounds), state = injectState()) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven),
      filter(({ id, verdict: { outcome } }) => id === state().question?.id && !['void', 'forgiven'].includes(outcome)),
      tap(({ verdict }) => sounds.play(verdict.error === 0 ? 'right' : 'wrong')),
    ),
  { functional: true, dispatch: false },
);

/** A summary that is opened again has no answer before it, and makes none. */
export const soundEnding = createEffect(
  (actions = inject(Actions), sounds = inject(Sounds), state = injectState()) =>
    actions.pipe(
      ofType(SittingActions.summaryRequested, SittingApiActions.questionFailed),
      filter((action) => state().verdict !== null && (!('failure' in action) || isDone(action.failure))),
      tap(() => sounds.play('finished')),
    ),
  { functional: true, dispatch: false },
);
