import { inject } from '@angular/core';
import { Router, type CanActivateFn } from '@angular/router';
import { Store } from '@ngrx/store';
import { asapScheduler, first, map, observeOn, type Observable } from 'rxjs';
import { session, type SessionState } from './session.reducer';
import { isVisitorsTab } from './tab-storage';

function sessionOnce(isReady: (state: SessionState) => boolean): Observable<SessionState> {
  return inject(Store).select(session.selectSessionState).pipe(
    first(isReady),
    // The store's readers hear before its effects, and a page must not open until one has given the tab to its owner.
    observeOn(asapScheduler),
  );
}

/** Waits out an outage, rather than take it for a sign-out. */
export const signedIn: CanActivateFn = (_, { url }) => {
  const signIn = inject(Router).createUrlTree(['/sign-in'], { queryParams: { next: url } });
  return sessionOnce(({ known }) => known).pipe(map(({ account }) => account !== null || signIn));
};

/** A page that reads the tab's storage waits to learn whose that is. */
export function tabSettled(): Observable<boolean> {
  return sessionOnce(({ known }) => known || isVisitorsTab()).pipe(map(() => true));
}

/** A visitor's pages need no server, so they also open when it fails. */
export const signedOut: CanActivateFn = () => {
  const home = inject(Router).parseUrl('/home');
  return sessionOnce(({ known, failure }) => known || failure !== null).pipe(
    map(({ account }) => account === null || home),
  );
};
