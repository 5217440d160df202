import { computed, DOCUMENT, inject } from '@angular/core';
import type { StripePage } from '@chessdrills/contracts/http';
import type { ApiRequest } from '@chessdrills/ui/api/request';
import { Change } from '@chessdrills/ui/remote/change';

/** Sends the browser to one of Stripe's pages. */
export class StripeVisit {
  private readonly page = inject(DOCUMENT);
  private readonly change = new Change();
  readonly busy = this.change.busy.asReadonly();
  readonly failure = computed(() => {
    const failure = this.change.failure();
    const isFault = failure?.outage || failure?.reason === 'STRIPE_REFUSED';
    return isFault ? { ...failure, detail: `${failure.detail} Nothing has been charged.` } : failure;
  });

  async go(opening: ApiRequest<StripePage>): Promise<void> {
    const result = await this.change.send(opening);
    if (result) this.page.location.assign(result.value.url);
  }
}
