import { inject } from '@angular/core';
import { Router, type CanActivateChildFn } from '@angular/router';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Store } from '@ngrx/store';

export const REPLAY = '/console/replay';

/** Replay is all of the console for an analyst who is no operator. */
export const analystsToReplay: CanActivateChildFn = (_, { url }) => {
  const roles = inject(Store).selectSignal(session.selectAccount)()?.roles ?? [];
  const isAstray = roles.includes('analyst') && !roles.includes('operator') && !url.startsWith(REPLAY);
  return !isAstray || inject(Router).parseUrl(REPLAY);
};
