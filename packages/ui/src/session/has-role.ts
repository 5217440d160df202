import { computed, inject, type Signal } from '@angular/core';
import type { Account } from '@chessdrills/contracts/http';
import { Store } from '@ngrx/store';
import { session } from './session.reducer';

/** Whether whoever is signed in has a role. Call it where injection works. */
export function hasRole(role: Account['roles'][number]): Signal<boolean> {
  const account = inject(Store).selectSignal(session.selectAccount);
  return computed(() => account()?.roles.includes(role) ?? false);
}
