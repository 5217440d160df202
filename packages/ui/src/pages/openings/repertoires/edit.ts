import { firstValueFrom, type Observable } from 'rxjs';
import { toFailure } from '../../../api/failure';
import { Attempt } from '../../../remote/attempt';

/** Makes the calls of an OpeningSource, which need not be requests. */
export class Edit extends Attempt {
  constructor() {
    super(toFailure);
  }

  make<T>(call: () => Observable<T>, confirmation?: string) {
    return this.attempt(
      () => firstValueFrom(call()),
      () => confirmation,
    );
  }

  refuse(detail: string): void {
    this.failure.set({ outage: false, reason: null, detail });
  }
}
