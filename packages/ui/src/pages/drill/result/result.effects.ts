import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { filter, map } from 'rxjs';
import { SittingActions, SittingApiActions, SittingClockActions } from '../../../sitting/sitting.actions';
import { sitting } from '../../../sitting/sitting.reducer';
import { PlaybackActions } from '../playback/playback';
import { result } from './result.reducer';

const injectQuestion = () => inject(Store).selectSignal(sitting.selectQuestion);

/** Past the limit, any guess fetches the timeout's verdict, and is not marked. */
export const timeOut = createEffect(
  (actions = inject(Actions), question = injectQuestion(), guess = inject(Store).selectSignal(result.selectGuess)) =>
    actions.pipe(
      ofType(SittingClockActions.ranOut),
      filter(() => question()?.drill === 'result'),
      map(() => SittingActions.answered({ answer: { result: guess() ?? 'draw' } })),
    ),
  { functional: true },
);

export const playEnding = createEffect(
  (actions = inject(Actions), question = injectQuestion()) =>
    actions.pipe(
      ofType(SittingApiActions.verdictGiven),
      map(({ id, verdict }) => {
        const asked = question();
        if (asked?.id !== id || asked.drill !== 'result' || verdict.drill !== 'result') return null;
        return PlaybackActions.played({ from: asked.leadUp.length, to: asked.leadUp.length + verdict.ending.length });
      }),
      filter((action) => action !== null),
    ),
  { functional: true },
);
