import { tooFast } from '@chessdrills/runtime';

const RETRY_MILLIS = 1_000;

/** What a caller is told who has too much waiting, or who finds the line full. */
type Busy = Record<'reason' | 'each' | 'inAll', string>;

const engineBusy = (each: number): Busy => ({
  reason: 'ENGINE_BUSY',
  each: `An account can have ${each} calls waiting for the engine.`,
  inAll: 'Too many calls are waiting for the engine.',
});

/** Runs callers' work one piece at a time. Callers take turns, so one with much to do delays another by one piece. */
export class WaitingLine {
  /** Each caller's pieces, the running one included. The map's order is the order of their turns. */
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();

  constructor(
    private readonly most: { inAll: number; each: number },
    private readonly busy = engineBusy(most.each),
  ) {}

  /** Work whose signal aborts before its turn is never run. */
  async run<T>(who: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const own = this.waiting.get(who) ?? [];
    if (own.length >= this.most.each) {
      throw tooFast(this.busy.reason, this.busy.each, RETRY_MILLIS);
    }
    if ([...this.waiting.values()].flat().length >= this.most.inAll) {
      throw tooFast(this.busy.reason, this.busy.inAll, RETRY_MILLIS);
    }
    const unlessAborted = async () => {
      signal.throwIfAborted();
      return work();
    };
    return new Promise<T>((resolve, reject) => {
      const isIdle = this.waiting.size === 0;
      own.push(() => unlessAborted().then(resolve, reject));
      this.waiting.set(who, own);
      if (isIdle) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    // A map's iterator also reaches the entries that are added meanwhile.
    for (const [who, own] of this.waiting) {
      await own[0]?.();
      void own.shift();
      this.waiting.delete(who);
      if (own.length > 0) this.waiting.set(who, own);
    }
  }
}
