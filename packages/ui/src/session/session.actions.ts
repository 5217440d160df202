import type { Account, PreferencesChange } from '@chessdrills/contracts/http';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../api/failure';

export const AppActions = createActionGroup({ source: 'App', events: { started: emptyProps() } });

/** What a player can do to their account from any page. */
export const PlayerActions = createActionGroup({
  source: 'Player',
  events: {
    preferencesChanged: props<{ change: PreferencesChange }>(),
    signOutPressed: emptyProps(),
    accountChanged: emptyProps(),
  },
});

export const SessionApiActions = createActionGroup({
  source: 'Session API',
  events: {
    loaded: props<{ account: Account | null }>(),
    signedIn: props<{ account: Account | null; destination: string }>(),
    signedOut: props<{ confirmation?: string }>(),
    signedOutElsewhere: emptyProps(),
    expired: emptyProps(),
    /** The session is now someone else's. */
    replaced: emptyProps(),
    rightsRefused: emptyProps(),
    refreshed: props<{ account: Account }>(),
    preferencesSaved: emptyProps(),
    failed: props<{ failure: Failure }>(),
    signOutFailed: props<{ failure: Failure }>(),
  },
});
