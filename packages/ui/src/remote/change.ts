import { inject } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { Api } from '../api/api';
import { toFailure } from '../api/failure';
import { Attempt } from './attempt';

export interface ChangeRequest {
  method: Parameters<Api['send']>[0];
  path: string;
  body?: object;
  /** Shown and announced once it is done, as in "Suspended." */
  confirmation?: string;
}

/** Sends a form's or a button's requests. */
export class Change extends Attempt {
  private readonly api = inject(Api);

  constructor() {
    super(toFailure);
  }

  send<T>({ method, path, body, confirmation }: ChangeRequest) {
    return this.attempt(
      () => firstValueFrom(this.api.send<T>(method, path, body)),
      () => confirmation,
    );
  }
}
