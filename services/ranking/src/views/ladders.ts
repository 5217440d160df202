import type { ServiceContext } from '@chessdrills/runtime';
import { LRUCache } from 'lru-cache';
import { setImmediate } from 'node:timers/promises';
import { Ladder, type Rung } from '../domain/ladder';
import { endOf } from '../domain/months';
import type { TableRules } from '../domain/standings';
import { TABLES, type Table } from '../domain/tables';
import { changesSince, currentSnapshot } from './list-changes';

/** A shorter list is counted for every page. */
export const LONG = 1_000;
const PREFIXES_A_READ = 200;
/** A list is first read in these parts, so that none holds up the embedded database. */
const PARTS = Array.from({ length: 256 }, (_, part) => part.toString(16).padStart(2, '0'));
/** A ladder is made afresh this often, in case the database has been restored or edited under it. */
const LIFE_MILLIS = 60 * 60_000;

/** A list as one request sees it. */
interface Source {
  table: Table;
  rules: TableRules;
  now: number;
  rungs(prefixes: string[]): Promise<Rung[]>;
}

interface Copy {
  ladder: Ladder;
  /** It has every change that this shows. Absent until the list has been read. */
  snapshot?: string;
  /** Ends when the latest request has caught up. */
  turn: Promise<unknown>;
}

const keyOf = ({ table, rules }: Source) => JSON.stringify([table, rules]);

/**
 * Keeps the order of the long lists in memory, all-time and of this month, so that a rank need not count everyone
 * above it. Each use first reads the players who have changed, so it is as exact as a count.
 */
export class Ladders {
  private readonly copies = new LRUCache<string, Copy>({ max: 2 * TABLES.length, ttl: LIFE_MILLIS });

  constructor(
    private readonly context: Pick<ServiceContext, 'db' | 'logger' | 'background'>,
    private readonly tuning = { long: LONG, parts: PARTS },
  ) {}

  /** Begins to read a list that has proved long. */
  noteCount(ranked: Source, count: number): void {
    const { month } = ranked.rules;
    if (count < this.tuning.long || (month && endOf(month) <= ranked.now)) return;
    const key = keyOf(ranked);
    if (this.copies.has(key)) return;
    const copy: Copy = { ladder: new Ladder(), turn: Promise.resolve() };
    this.copies.set(key, copy);
    this.read(ranked, copy).catch((err: unknown) => {
      this.copies.delete(key);
      if (!this.context.background.signal.aborted) this.context.logger.warn({ err }, 'A list could not be read');
    });
  }

  /** The list as it is now, if it is in memory. */
  async of(ranked: Source): Promise<Ladder | undefined> {
    const copy = this.copies.get(keyOf(ranked));
    if (!copy?.snapshot) return undefined;
    const caughtUp = copy.turn.then(() => this.catchUp(ranked, copy));
    copy.turn = caughtUp.catch(() => undefined);
    return caughtUp;
  }

  private async read(ranked: Source, copy: Copy): Promise<void> {
    // Taken first, so that whatever changes meanwhile is read again.
    const snapshot = await currentSnapshot(this.context.db);
    for (const part of this.tuning.parts) {
      this.context.background.signal.throwIfAborted();
      copy.ladder.replace([], await ranked.rungs([part]));
      await setImmediate();
    }
    copy.snapshot = snapshot;
  }

  private async catchUp(ranked: Source, copy: Copy): Promise<Ladder | undefined> {
    if (!copy.snapshot) return undefined;
    const changes = await changesSince(this.context.db, copy.snapshot);
    if (!changes) {
      copy.snapshot = undefined;
      this.copies.delete(keyOf(ranked));
      return undefined;
    }
    for (let prefixes; (prefixes = changes.prefixes.splice(0, PREFIXES_A_READ)).length > 0;) {
      copy.ladder.replace(prefixes, await ranked.rungs(prefixes));
    }
    copy.snapshot = changes.snapshot;
    copy.ladder.lapse(ranked.now);
    return copy.ladder;
  }
}
