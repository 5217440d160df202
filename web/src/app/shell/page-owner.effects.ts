// A page belongs to one account. When that account leaves, the app is loaded afresh, which no feature can forget to do.
import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { Changes } from '@chessdrills/ui/api/changes';
import { Toast } from '@chessdrills/ui/shell/toast';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { filter, fromEvent, map, merge, tap } from 'rxjs';
import { AppActions, PlayerActions, SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { disownTab, giveTabTo, hasSetAsideFor, keepInTab, keptInTab } from '@chessdrills/ui/session/tab-storage';

const { loaded, signedIn, signedOut, signedOutElsewhere, expired, replaced } = SessionApiActions;
/** A confirmation that the next load shows. */
const FAREWELL = 'chessdrills.farewell';
const otherTabs = new BroadcastChannel('chessdrills-session');

function restartAt(address: string): void {
  document.body.replaceChildren();
  // No page may ask to stay.
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), { capture: true });
  // Unlike a navigation, this leaves Back no copy of the old page to return to.
  history.replaceState(null, '', address);
  location.reload();
}

export const followAccount = createEffect(
  (actions = inject(Actions), router = inject(Router), toast = inject(Toast), changes = inject(Changes)) => {
    /** Whose things the app holds: a visitor's if null, and nobody's until the server has said. */
    let owner: string | null | undefined;
    let leaving = false;
    const leaveFor = (address: string) => {
      leaving = true;
      restartAt(router.serializeUrl(router.parseUrl(address)));
    };

    /** Returns false if the account needs a page of its own. */
    function adopt(account: string | null): boolean {
      if (owner && owner !== account) return false;
      if (owner === null && account && hasSetAsideFor(account)) return false;
      // The sign-in may have been in another tab.
      if (owner === null && account) changes.announce();
      const confirmation = keptInTab(FAREWELL);
      giveTabTo((owner = account));
      if (confirmation) toast.confirm(confirmation);
      return true;
    }

    return actions.pipe(
      ofType(loaded, signedIn, signedOut, signedOutElsewhere, expired, replaced),
      filter(() => !leaving),
      tap((action) => {
        switch (action.type) {
          case loaded.type:
            return adopt(action.account?.id ?? null) || leaveFor(router.url);
          case signedIn.type:
            otherTabs.postMessage(signedIn.type);
            if (!adopt(action.account?.id ?? null)) return leaveFor(action.destination);
            // Replacing the address keeps a one-time link's token out of the history.
            return void router.navigateByUrl(action.destination, { replaceUrl: true });
          case signedOut.type:
            otherTabs.postMessage(signedOut.type);
            keepInTab(FAREWELL, action.confirmation ?? null);
            disownTab();
            return leaveFor('/');
          case expired.type:
            return leaveFor(`/sign-in?next=${encodeURIComponent(router.url)}`);
          default:
            disownTab();
            return leaveFor('/');
        }
      }),
    );
  },
  { functional: true, dispatch: false },
);

/** A tab that slept may have missed the news, so it also asks when it wakes. */
export const watchOtherTabs = createEffect(
  (state = inject(Store).selectSignal(session.selectSessionState)) =>
    merge(
      fromEvent<MessageEvent<string>>(otherTabs, 'message').pipe(map(({ data }) => data)),
      fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
    ).pipe(
      map((news) => {
        if (!state().account) return AppActions.started();
        return news === signedOut.type ? signedOutElsewhere() : PlayerActions.accountChanged();
      }),
    ),
  { functional: true },
);
