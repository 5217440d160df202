import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, filter, map, switchMap } from 'rxjs';
import { Api } from '../../../api/api';
import { outcome } from '../../../api/outcome';
import { request } from '../../../api/request';
import { toAnswer } from '../../../count/entry';
import { SittingActions, SittingClockActions } from '../../../sitting/sitting.actions';
import { sitting } from '../../../sitting/sitting.reducer';
import { CountActions, CountApiActions } from './count.actions';
import { count } from './count.reducer';

const injectQuestion = () => inject(Store).selectSignal(sitting.selectQuestion);

export const answer = createEffect(
  (actions = inject(Actions), question = injectQuestion(), entry = inject(Store).selectSignal(count.selectEntry)) =>
    actions.pipe(
      ofType(CountActions.submitted, SittingClockActions.ranOut),
      map(() => question()),
      filter((asked) => asked?.drill === 'count'),
      map(({ squares }) => SittingActions.answered({ answer: toAnswer(entry(), squares) })),
    ),
  { functional: true },
);

export const report = createEffect(
  (actions = inject(Actions), api = inject(Api), question = injectQuestion()) =>
    actions.pipe(
      ofType(CountActions.reported),
      switchMap(({ report }) => {
        const id = question()?.id;
        if (!id) return EMPTY;
        return api.send(request('POST /questions/:id/report', { params: { id }, body: report })).pipe(
          outcome(() => CountApiActions.reportFiled(), CountApiActions.reportFailed),
          filter(() => question()?.id === id),
        );
      }),
    ),
  { functional: true },
);
