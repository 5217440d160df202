import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '../api/failure';
import { ChangeActions, QueryActions } from './remote.actions';

interface QueryState {
  path: string;
  value: unknown;
  failure: Failure | null;
  loading: boolean;
}

interface RemoteState {
  /** What the pages on screen have read from the server. */
  queries: Record<number, QueryState>;
  /** Counts the changes made, as each has every query read again. */
  changes: number;
  confirmation: string | null;
  warning: string | null;
}

const initial: RemoteState = { queries: {}, changes: 0, confirmation: null, warning: null };

function withQuery(state: RemoteState, id: number, change: Partial<QueryState>): RemoteState {
  const query = { path: '', value: undefined, failure: null, loading: false, ...state.queries[id], ...change };
  return { ...state, queries: { ...state.queries, [id]: query } };
}

export const remote = createFeature({
  name: 'remote',
  reducer: createReducer(
    initial,
    on(QueryActions.requested, (state, { id, request: { path } }) => {
      // A list stays on screen while its next page loads, but one member is never shown under another's address.
      const kept = state.queries[id]?.path === path ? {} : { value: undefined, failure: null };
      return withQuery(state, id, { ...kept, path, loading: true });
    }),
    on(QueryActions.loaded, (state, { id, value }) => withQuery(state, id, { value, failure: null, loading: false })),
    on(QueryActions.failed, (state, { id, failure }) =>
      withQuery(state, id, { failure, loading: false, ...(!failure.outage && { value: undefined }) }),
    ),
    on(QueryActions.released, (state, { id }) => {
      const { [id]: released, ...queries } = state.queries;
      return { ...state, queries };
    }),
    on(ChangeActions.made, (state, { confirmation = state.confirmation }) => ({
      ...state,
      changes: state.changes + 1,
      confirmation,
      warning: null,
    })),
    on(ChangeActions.leftInDoubt, (state) => ({ ...state, changes: state.changes + 1 })),
    on(ChangeActions.failed, (state, { warning }) => ({ ...state, confirmation: null, warning })),
    on(ChangeActions.confirmationExpired, (state) => ({ ...state, confirmation: null, warning: null })),
  ),
});
