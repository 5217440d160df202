import { computed, inject, signal } from '@angular/core';
import type { Account, Session } from '@chessdrills/contracts/http';
import type { ApiRequest } from '@chessdrills/ui/api/request';
import { Change } from '@chessdrills/ui/remote/change';
import { SessionApiActions } from '@chessdrills/ui/session/session.actions';
import { Store } from '@ngrx/store';

/** A form or a link that signs someone in. */
export class SessionForm {
  private readonly store = inject(Store);
  private readonly change = new Change();
  /** The form stays busy while the next page loads. */
  private readonly isLeaving = signal(false);
  readonly state = computed(() => ({ busy: this.change.busy() || this.isLeaving(), failure: this.change.failure() }));

  /** Resolves to the account, if it was signed in. */
  async send(request: ApiRequest<Session>, destination: string): Promise<Account | null> {
    const result = await this.change.send(request);
    this.isLeaving.set(result !== undefined);
    if (!result) return null;
    const { account } = result.value;
    this.store.dispatch(SessionApiActions.signedIn({ account, destination }));
    return account;
  }
}
