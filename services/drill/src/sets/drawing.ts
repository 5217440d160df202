import { dailyId, drawDaily, NO_PROGRESS, type CardList, type SetSources, type Sources } from '@chessdrills/drills';
import { dayOf, type Caller } from '@chessdrills/runtime';
import { ownCards } from '../cards/own-cards';
import type { DrillContext } from '../context';
import { PositionSupply } from '../position-supply';
import { remoteEngine } from '../remote-engine';
import type { StoredSet } from './schema';
import { findSet, insertSet, noSuchSet } from './stored';

/** Where sets get their questions. */
export class Drawing {
  private readonly supply: PositionSupply;
  /** By id, so that a crowd at midnight draws one challenge. */
  private readonly making = new Map<string, Promise<StoredSet>>();

  constructor(private readonly context: DrillContext) {
    this.supply = new PositionSupply(context.clients);
  }

  /** They hold nothing of the maker's progress or ratings, as a set is for other people. */
  async sources(maker: Caller | undefined, signal: AbortSignal): Promise<SetSources> {
    const [{ context }, token] = [this, maker?.token ?? ''];
    const [inPlay, cards] = [await context.inPlay.current(), maker && ownCards(context, maker)];
    let list: Promise<CardList> | undefined;
    const shared: Omit<Sources, 'take'> = {
      sitting: null,
      random: Math.random,
      retired: inPlay.retired,
      engine: remoteEngine(context.clients, token, signal),
      progress: () => Promise.resolve(NO_PROGRESS),
      studying: () => Promise.reject(new Error('A set has no openings')),
      ownCards: cards && { ...cards, list: () => (list ??= cards.list()) },
    };
    return (libraryId = '', recent) => ({
      ...shared,
      take: (pool, purpose) => this.supply.take(pool, purpose, { ranked: false, libraryId, token, recent, inPlay }),
    });
  }

  /** The id `daily` stands for today's challenge. No other day's is ever made, so a future one cannot be read. */
  async visited(named: string): Promise<StoredSet> {
    const today = dailyId(dayOf(this.context.clock()));
    const id = named === 'daily' ? today : named;
    const set = await findSet(this.context, id);
    if (set) return set;
    if (id !== today) throw noSuchSet();
    const making = this.making.get(id) ?? this.makeDaily(id).finally(() => this.making.delete(id));
    this.making.set(id, making);
    return making;
  }

  /** Two replicas may each draw one. The first to be stored is the one that both serve. */
  private async makeDaily(id: string): Promise<StoredSet> {
    const { db, clock, background } = this.context;
    const questions = await drawDaily(await this.sources(undefined, background.signal));
    return db.transaction((tx) => insertSet(tx, { id, title: '', createdAt: clock() }, questions));
  }
}
