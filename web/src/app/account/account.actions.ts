import type { Credentials, FirstOperator, Link, PasswordReset } from '@chessdrills/contracts/http';
import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Failure } from '@chessdrills/ui/api/failure';

export const AccountPageActions = createActionGroup({
  source: 'Account Page',
  events: {
    opened: emptyProps(),
    signUpSubmitted: props<{ body: Credentials; destination: string }>(),
    signInSubmitted: props<{ body: Credentials; destination: string }>(),
    operatorSubmitted: props<{ body: FirstOperator; destination: string }>(),
    resetSubmitted: props<{ body: PasswordReset; destination: string }>(),
    linkOpened: props<{ body: Link; destination: string }>(),
  },
});

export const AccountApiActions = createActionGroup({
  source: 'Account API',
  events: { refused: props<{ failure: Failure }>() },
});
