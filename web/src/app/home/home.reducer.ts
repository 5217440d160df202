import type { Membership, PlayerRecord, Ranking } from '@chessdrills/contracts/http';
import type { List, ListChoice } from '@chessdrills/drills';
import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';
import { HomeApiActions, HomePageActions, type ResetLists } from './home.actions';

interface HomeState {
  record: PlayerRecord | null;
  membership: Membership | null;
  playerFailure: Failure | null;
  /** Loaded apart from the rest, so that play goes on while the lists are down. */
  standings: Record<List, Ranking> | null;
  standingsFailure: Failure | null;
  /** A default that is shown as chosen while it is being saved. */
  savingLists: ListChoice | null;
  justReset: ResetLists | null;
  changeFailure: Failure | null;
}

const initial: HomeState = {
  record: null,
  membership: null,
  playerFailure: null,
  standings: null,
  standingsFailure: null,
  savingLists: null,
  justReset: null,
  changeFailure: null,
};

export const home = createFeature({
  name: 'home',
  reducer: createReducer(
    initial,
    on(HomePageActions.opened, () => initial),
    on(HomeApiActions.playerLoaded, (state, { record, membership }) => ({
      ...state,
      record,
      membership,
      playerFailure: null,
    })),
    on(HomeApiActions.playerFailed, (state, { failure }) => ({ ...state, playerFailure: failure })),
    on(HomeApiActions.standingsLoaded, (state, { normal, blitz }) => ({
      ...state,
      standings: { normal, blitz },
      standingsFailure: null,
    })),
    on(HomeApiActions.standingsFailed, (state, { failure }) => ({ ...state, standingsFailure: failure })),
    on(HomePageActions.defaultListsChosen, (state, { lists }) => ({
      ...state,
      savingLists: lists,
      changeFailure: null,
    })),
    on(HomeApiActions.defaultListsSaved, (state, { record }) => ({
      ...state,
      record,
      savingLists: state.savingLists === record.defaultLists ? null : state.savingLists,
    })),
    on(HomePageActions.resetConfirmed, (state) => ({ ...state, justReset: null, changeFailure: null })),
    on(HomeApiActions.recordReset, (state, { record, lists }) => ({
      ...state,
      record,
      justReset: lists,
      standings: null,
    })),
    on(HomeApiActions.changeFailed, (state, { failure }) => ({ ...state, savingLists: null, changeFailure: failure })),
  ),
});
