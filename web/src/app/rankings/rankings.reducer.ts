import type { Ranking } from '@chessdrills/contracts/http';
import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';
import { RankingsApiActions, RankingsPageActions } from './rankings.actions';

interface RankingsState {
  /** The latest page, holding the entries of every page so far. */
  ranking: Ranking | null;
  failure: Failure | null;
}

const initial: RankingsState = { ranking: null, failure: null };

export const rankings = createFeature({
  name: 'rankings',
  reducer: createReducer(
    initial,
    on(RankingsPageActions.opened, () => initial),
    on(RankingsApiActions.pageLoaded, ({ ranking }, { page }) => {
      // A player who slipped down the list between two pages is on both.
      const arrived = new Set(page.entries.map(({ username }) => username));
      const earlier = ranking?.entries.filter(({ username }) => !arrived.has(username)) ?? [];
      return { ranking: { ...page, entries: [...earlier, ...page.entries] }, failure: null };
    }),
    on(RankingsApiActions.failed, (state, { failure }) => ({ ...state, failure })),
  ),
});
