import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '../api/failure';

export interface QueryRequest {
  path: string;
  /** Those that are empty or null are left out. */
  params?: Record<string, string | number | boolean | null | undefined>;
}

export const QueryActions = createActionGroup({
  source: 'Query',
  events: {
    requested: props<{ id: number; request: QueryRequest }>(),
    released: props<{ id: number }>(),
    loaded: props<{ id: number; value: unknown }>(),
    failed: props<{ id: number; failure: Failure }>(),
  },
});

export const ChangeActions = createActionGroup({
  source: 'Change',
  events: {
    made: props<{ confirmation?: string }>(),
    /** Its reply was lost, so the pages must look again. */
    leftInDoubt: emptyProps(),
    /** For a failure that has no form to be shown in. */
    failed: props<{ warning: string }>(),
    confirmationExpired: emptyProps(),
  },
});
