import { LRUCache } from 'lru-cache';
import { TABLES } from '../domain/tables';
import { LONG } from './ladders';
import type { RankedList } from './lists';

const FRESH_MILLIS = 10_000;
const EDITIONS = 100;

/** How many are listed. Counting reads every member, so a long list's count is reused while the next is made. */
export class ListSizes {
  private readonly counts = new LRUCache<string, number, RankedList>({
    max: EDITIONS * TABLES.length,
    ttl: FRESH_MILLIS,
    allowStale: true,
    noDeleteOnStaleGet: true,
    fetchMethod: (_key, _stale, { context: ranked }) => ranked.total(),
  });

  async of(ranked: RankedList): Promise<number> {
    const key = JSON.stringify([ranked.table, ranked.rules]);
    if ((this.counts.peek(key, { allowStale: true }) ?? 0) >= LONG)
      return this.counts.forceFetch(key, { context: ranked });
    const total = await ranked.total();
    this.counts.set(key, total);
    return total;
  }
}
