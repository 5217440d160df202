import { createFeature, createReducer, on } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';
import { AccountApiActions, AccountPageActions } from './account.actions';

interface AccountFormState {
  busy: boolean;
  failure: Failure | null;
}

const initial: AccountFormState = { busy: false, failure: null };
const { opened, signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened } = AccountPageActions;

export const accountForm = createFeature({
  name: 'accountForm',
  reducer: createReducer(
    initial,
    on(opened, () => initial),
    on(signUpSubmitted, signInSubmitted, operatorSubmitted, resetSubmitted, linkOpened, () => ({
      busy: true,
      failure: null,
    })),
    on(AccountApiActions.refused, (_, { failure }) => ({ busy: false, failure })),
  ),
});
