import type { Membership, PlayerRecord, Ranking } from '@chessdrills/contracts/http';
import type { List, ListChoice } from '@chessdrills/drills';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';

export type ResetLists = List | 'both';

export const HomePageActions = createActionGroup({
  source: 'Home Page',
  events: {
    opened: emptyProps(),
    defaultListsChosen: props<{ lists: ListChoice }>(),
    resetConfirmed: props<{ lists: ResetLists }>(),
    left: emptyProps(),
  },
});

export const HomeApiActions = createActionGroup({
  source: 'Home API',
  events: {
    playerLoaded: props<{ record: PlayerRecord; membership: Membership }>(),
    playerFailed: props<{ failure: Failure }>(),
    standingsLoaded: props<Record<List, Ranking>>(),
    standingsFailed: props<{ failure: Failure }>(),
    defaultListsSaved: props<{ record: PlayerRecord }>(),
    recordReset: props<{ record: PlayerRecord; lists: ResetLists }>(),
    changeFailed: props<{ failure: Failure }>(),
  },
});
