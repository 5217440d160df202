import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { switchMap, takeUntil } from 'rxjs';
import { eventualOutcome } from '../../api/outcome';
import { ProgressSource } from './progress-source';
import { ProgressPageActions, ProgressSourceActions } from './progress.actions';

const { reportLoaded, reportFailed, answersLoaded, answersFailed } = ProgressSourceActions;

export const loadReport = createEffect(
  (actions = inject(Actions), source = inject(ProgressSource)) =>
    actions.pipe(
      ofType(ProgressPageActions.opened),
      switchMap(() =>
        source.report().pipe(
          eventualOutcome((report) => reportLoaded({ report }), reportFailed),
          takeUntil(actions.pipe(ofType(ProgressPageActions.left))),
        ),
      ),
    ),
  { functional: true },
);

export const loadAnswers = createEffect(
  (actions = inject(Actions), source = inject(ProgressSource)) =>
    actions.pipe(
      ofType(ProgressPageActions.answersWanted),
      switchMap(({ query }) =>
        source.answers(query).pipe(
          eventualOutcome((page) => answersLoaded({ page }), answersFailed),
          takeUntil(actions.pipe(ofType(ProgressPageActions.left))),
        ),
      ),
    ),
  { functional: true },
);
