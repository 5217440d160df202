import { inject } from '@angular/core';
import { Router, type CanActivateFn } from '@angular/router';
import { Store } from '@ngrx/store';
import { first, map, type Observable } from 'rxjs';
import { session } from './session.reducer';
import { isVisitorsTab } from './tab-storage';

/** Waits out an outage, rather than take it for a sign-out. */
export const signedIn: CanActivateFn = (_, { url }) => {
  const signIn = inject(Router).createUrlTree(['/sign-in'], { queryParams: { next: url } });
  return inject(Store)
    .select(session.selectSessionState)
    .pipe(
      first(({ known }) => known),
      map(({ account }) => account !== null || signIn),
    );
};

/** A page that reads the tab's storage waits to learn whose that is. */
export function tabSettled(store = inject(Store)): Observable<boolean> {
  return store.select(session.selectKnown).pipe(
    first((known) => known || isVisitorsTab()),
    map(() => true),
  );
}

/** A visitor's pages need no server, so they also open when it fails. */
export const signedOut: CanActivateFn = () => {
  const home = inject(Router).parseUrl('/home');
  return inject(Store)
    .select(session.selectSessionState)
    .pipe(
      first(({ known, failure }) => known || failure !== null),
      map(({ account }) => account === null || home),
    );
};
