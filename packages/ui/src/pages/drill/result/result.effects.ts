import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { filter, map } from 'rxjs';
import { SittingApiActions } from '../../../sitting/sitting.actions';
import { sitting } from '../../../sitting/sitting.reducer';
import { PlaybackActions } from '../playback/playback';

export const playEnding = createEffect(
  (actions = inject(Actions), question = inject(Store).selectSignal(sitting.selectQuestion)) =>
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
