import { rulesMessage } from '@chessdrills/contracts/list-rules';
import { RankingEvent, type RulesChanged as RulesChangedMessage } from '@chessdrills/contracts/ranking';
import { LIST } from '@chessdrills/contracts/spellings';
import { DEFAULT_RULES } from '@chessdrills/drills';
import { Commands, eventsAfter, type EventStore, type StoredEvent } from '@chessdrills/runtime';
import { endOf, ruledAt } from './domain/months';
import { decide, evolve, type ChangeRules, type Rulebook, type RulesChanged } from './domain/rules';
import type { Terms } from './domain/standings';
import { WithholdingLog, type WithholdingBegan } from './withholding-log';

const STREAM = 'rules';
const FIRST_RULES: Rulebook = { ...DEFAULT_RULES, version: 0 };

export function changeMessage({ list, rules, previous }: RulesChanged['data']): RulesChangedMessage {
  return { list: LIST.value(list), rules: rulesMessage(rules), previousRules: rulesMessage(previous) };
}

export function publish({ type, data }: RulesChanged | WithholdingBegan): Uint8Array | undefined {
  if (type === 'WithholdingBegan') return undefined;
  return RankingEvent.encode({ event: { $case: 'rulesChanged', value: changeMessage(data) } }).finish();
}

/** The terms of a moment, for all time or for a month's edition. */
export type TermsAt = (moment: number, month?: string) => Terms;

/** `rulesAt` gives the operators' rules at any time. Withholding follows the moment even in a finished month. */
export function termsFrom(rulesAt: (time: number) => Terms, since: number | undefined): TermsAt {
  return (moment, month) => ({
    ...rulesAt(month ? ruledAt(month, moment) : moment),
    withholdsSince: since !== undefined && since <= moment ? since : undefined,
  });
}

/** The lists' rules. They are read from the log itself, so a change holds at once on every replica. */
export class RulesLog {
  private readonly commands: Commands<Rulebook, ChangeRules, RulesChanged, 'RULES_UNCHANGED'>;
  readonly withholding: WithholdingLog;

  constructor(private readonly store: EventStore) {
    this.withholding = new WithholdingLog(store);
    this.commands = new Commands({
      store,
      decider: { initial: FIRST_RULES, decide, evolve },
      publish,
      refusals: { RULES_UNCHANGED: ['FAILED_PRECONDITION', 'The list already has these rules.'] },
    });
  }

  async current(): Promise<Rulebook & Terms> {
    return { ...(await this.commands.load(STREAM)), withholdsSince: await this.withholding.since() };
  }

  /** Today's terms for all time, or for a month's edition. */
  async termsOf(month: string | undefined, now: number): Promise<Terms> {
    return month && endOf(month) <= now ? (await this.history())(now, month) : this.current();
  }

  async changes(): Promise<StoredEvent[]> {
    const changes: StoredEvent[] = [];
    for await (const event of eventsAfter(this.store, STREAM, 0)) changes.push(event);
    return changes;
  }

  async history(): Promise<TermsAt> {
    const changes = await this.changes();
    const rulesAt = (moment: number) =>
      changes
        .filter(({ metadata }) => metadata.time <= moment)
        .reduce((book, { type, data }) => evolve(book, { type, data } as RulesChanged), FIRST_RULES);
    return termsFrom(rulesAt, await this.withholding.since());
  }

  async change(command: ChangeRules): Promise<void> {
    await this.commands.execute(STREAM, () => command);
  }

  /** Up to `limit` changes before a version, newest first. Version 0 stands for the end. */
  async changesBefore(version: number, limit: number): Promise<StoredEvent<RulesChanged['data']>[]> {
    const last = version ? version - 1 : (await this.current()).version;
    const after = Math.max(0, last - limit);
    const events = last > 0 ? await this.store.readStream(STREAM, after, last - after) : [];
    return events.reverse() as StoredEvent<RulesChanged['data']>[];
  }
}
