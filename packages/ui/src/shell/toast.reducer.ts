import { createFeature, createReducer, on } from '@ngrx/store';
import { ToastActions } from './toast.actions';

const initial: { confirmation: string | null; warning: string | null } = { confirmation: null, warning: null };

export const toast = createFeature({
  name: 'toast',
  reducer: createReducer(
    initial,
    on(ToastActions.confirmed, (state, { confirmation = state.confirmation }) => ({ confirmation, warning: null })),
    on(ToastActions.warned, (_, { warning }) => ({ confirmation: null, warning })),
    on(ToastActions.expired, () => initial),
  ),
});
