import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { debounceTime, filter, map, mergeMap, takeUntil } from 'rxjs';
import { Api } from '../api/api';
import { eventualOutcome } from '../api/outcome';
import { ChangeActions, QueryActions, type QueryRequest } from './remote.actions';

const CONFIRMATION_MILLIS = 5_000;

function givenParams({ params = {} }: QueryRequest): Record<string, string> {
  const texts = Object.entries(params).map(([name, value]) => [name, String(value ?? '')] as const);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

export const load = createEffect(
  (actions = inject(Actions), api = inject(Api)) =>
    actions.pipe(
      ofType(QueryActions.requested),
      mergeMap(({ id, request }) =>
        api.get(request.path, givenParams(request)).pipe(
          eventualOutcome(
            (value) => QueryActions.loaded({ id, value }),
            ({ failure }) => QueryActions.failed({ id, failure }),
          ),
          takeUntil(
            actions.pipe(
              ofType(QueryActions.requested, QueryActions.released),
              filter((later) => later.id === id),
            ),
          ),
        ),
      ),
    ),
  { functional: true },
);

export const expireConfirmation = createEffect(
  (actions = inject(Actions)) =>
    actions.pipe(
      ofType(ChangeActions.made, ChangeActions.failed),
      debounceTime(CONFIRMATION_MILLIS),
      map(() => ChangeActions.confirmationExpired()),
    ),
  { functional: true },
);
