import { inject } from '@angular/core';
import { Changes } from '@chessdrills/ui/api/changes';
import { PendingWork } from '@chessdrills/ui/remote/pending-work';
import { failureOf } from '../backend/failure';

/** Work that is not one request, and that the device's storage may refuse. Every query is made again after it. */
export class Task extends PendingWork {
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
