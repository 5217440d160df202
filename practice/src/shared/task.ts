import { inject } from '@angular/core';
import { Changes } from '@chessdrills/ui/api/changes';
import { Attempt } from '@chessdrills/ui/remote/attempt';
import { failureOf } from './failure';

/** Work that is not one request, and that the device's storage may refuse. Every query is made again after it. */
export class Task extends Attempt {
  private readonly changes = inject(Changes);

  constructor() {
    super(failureOf);
  }

  /** The work may return a confirmation. Resolves to whether it was done. */
  async run(work: () => Promise<string | void>): Promise<boolean> {
    return Boolean(
      await this.attempt(
        () => work().finally(() => this.changes.announce()),
        (confirmation) => confirmation ?? undefined,
      ),
    );
  }
}
