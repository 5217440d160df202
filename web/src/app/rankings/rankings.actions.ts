import type { Ranking } from '@chessdrills/contracts/http';
import type { List } from '@chessdrills/drills';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';

export const RankingsPageActions = createActionGroup({
  source: 'Rankings Page',
  events: {
    opened: props<{ list: List }>(),
    moreRequested: props<{ list: List; pageToken: string }>(),
    left: emptyProps(),
  },
});

export const RankingsApiActions = createActionGroup({
  source: 'Rankings API',
  events: { pageLoaded: props<{ page: Ranking }>(), failed: props<{ failure: Failure }>() },
});
