import { Attempt } from '@chessdrills/ui/remote/attempt';
import { failureOf } from './failure';

/** Work that is not one request, and that the device's storage may refuse. */
export class Task extends Attempt {
  constructor() {
    super(failureOf);
  }

  /** The work may return a confirmation. Resolves to whether it was done. */
  async run(work: () => Promise<string | void>): Promise<boolean> {
    return Boolean(await this.attempt(work, (confirmation) => confirmation ?? undefined));
  }
}
