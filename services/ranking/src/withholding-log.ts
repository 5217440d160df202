import { Commands, type EventStore } from '@chessdrills/runtime';

const STREAM = 'withholding';

export interface WithholdingBegan {
  type: 'WithholdingBegan';
  data: { at: number };
}

/**
 * When this site began to withhold flagged records. Until then they were listed, and a replay must list them too, so
 * the first start that has the rule writes the moment into the log.
 */
export class WithholdingLog {
  private readonly commands;
  private known?: number;

  constructor(store: EventStore) {
    this.commands = new Commands<{ since?: number }, { now: number }, WithholdingBegan>({
      store,
      decider: {
        initial: {},
        decide: ({ since }, { now }) => (since === undefined ? [{ type: 'WithholdingBegan', data: { at: now } }] : []),
        evolve: (_state, { data }) => ({ since: data.at }),
      },
      publish: () => undefined,
      refusals: {},
    });
  }

  async begin(now: number): Promise<void> {
    this.known ??= (await this.commands.execute(STREAM, () => ({ now }))).state.since;
  }

  async since(): Promise<number | undefined> {
    return this.known ?? (await this.commands.load(STREAM)).since;
  }
}
