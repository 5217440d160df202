import type { Account } from '@chessdrills/contracts/http';
// The package's index would bring the rules of chess into the first load.
import { DEFAULT_PREFERENCES } from '@chessdrills/drills/preferences';
import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import type { Failure } from '../api/failure';
import { PlayerActions, SessionApiActions } from './session.actions';

export interface SessionState {
  /** False until the server has said who is here: an outage is not a sign-out. */
  known: boolean;
  account: Account | null;
  /** Of loading the session, or of saving its preferences. */
  failure: Failure | null;
  signOutFailure: Failure | null;
}

const initial: SessionState = { known: false, account: null, failure: null, signOutFailure: null };

export const session = createFeature({
  name: 'session',
  reducer: createReducer(
    initial,
    on(SessionApiActions.loaded, SessionApiActions.signedIn, (_, { account }) => ({
      ...initial,
      known: true,
      account,
    })),
    // The preferences here may be ahead of the server's.
    on(SessionApiActions.refreshed, (state, { account }) => ({
      ...state,
      account: state.account && { ...account, preferences: state.account.preferences },
    })),
    on(SessionApiActions.failed, (state, { failure }) => ({ ...state, failure })),
    on(SessionApiActions.signOutFailed, (state, { failure }) => ({ ...state, signOutFailure: failure })),
    on(SessionApiActions.preferencesSaved, (state) => ({ ...state, failure: null })),
    on(PlayerActions.preferencesChanged, (state, { change }) => ({
      ...state,
      account: state.account && { ...state.account, preferences: { ...state.account.preferences, ...change } },
    })),
  ),
  extraSelectors: ({ selectAccount }) => ({
    selectPreferences: createSelector(selectAccount, (account) => account?.preferences ?? DEFAULT_PREFERENCES),
  }),
});
