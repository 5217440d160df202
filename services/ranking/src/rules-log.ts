import { rulesMessage } from '@chessdrills/contracts/list-rules';
import { RankingEvent, type RulesChanged as RulesChangedMessage } from '@chessdrills/contracts/ranking';
import { LIST } from '@chessdrills/contracts/spellings';
import { DEFAULT_RULES, type RulesByList } from '@chessdrills/drills';
import { Commands, eventsAfter, type EventStore, type StoredEvent } from '@chessdrills/runtime';
import { decide, evolve, type ChangeRules, type Rulebook, type RulesChanged } from './domain/rules';

const STREAM = 'rules';
const FIRST_RULES: Rulebook = { ...DEFAULT_RULES, version: 0 };

export function changeMessage({ list, rules, previous }: RulesChanged['data']): RulesChangedMessage {
  return { list: LIST.value(list), rules: rulesMessage(rules), previousRules: rulesMessage(previous) };
}

export function publish({ data }: RulesChanged): Uint8Array {
  return RankingEvent.encode({ event: { $case: 'rulesChanged', value: changeMessage(data) } }).finish();
}

/** The lists' rules. They are read from the log itself, so a change holds at once on every replica. */
export class RulesLog {
  private readonly commands: Commands<Rulebook, ChangeRules, RulesChanged, 'RULES_UNCHANGED'>;

  constructor(private readonly store: EventStore) {
    this.commands = new Commands({
      store,
      decider: { initial: FIRST_RULES, decide, evolve },
      publish,
      refusals: { RULES_UNCHANGED: ['FAILED_PRECONDITION', 'The list already has these rules.'] },
    });
  }

  current(): Promise<Rulebook> {
    return this.commands.load(STREAM);
  }

  /** Gives the rules of any moment. */
  async history(): Promise<(moment: number) => RulesByList> {
    const changes: StoredEvent[] = [];
    for await (const event of eventsAfter(this.store, STREAM, 0)) changes.push(event);
    return (moment) =>
      changes
        .filter(({ metadata }) => metadata.time <= moment)
        .reduce((book, { type, data }) => evolve(book, { type, data } as RulesChanged), FIRST_RULES);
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
