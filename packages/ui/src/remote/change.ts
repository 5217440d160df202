import { inject } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { Api } from '../api/api';
import { toFailure } from '../api/failure';
import type { ApiRequest } from '../api/request';
import { PendingWork } from './pending-work';

/** Sends a form's or a button's requests. */
export class Change extends PendingWork {
  private readonly api = inject(Api);

  constructor() {
    super(toFailure);
  }

  send<T>(request: ApiRequest<T>) {
    return this.attempt(
      () => firstValueFrom(this.api.send(request)),
      () => request.confirmation,
    );
  }

  /** Shows a fault that was found before anything was sent. */
  refuse(detail: string): void {
    this.failure.set({ outage: false, reason: null, detail });
  }
}
