import { Cards, type Book, type Study } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { setImmediate } from 'node:timers/promises';
import type { DrillContext } from '../context';
import { CARD_BYTES, CARD_CACHE_BYTES } from './cache-sizes';
import { cardsView } from './cards';
import { openingCards } from './schema';

/** Few enough rows that other players' requests never wait long behind them. */
const PAGE = 200;

type Row = typeof openingCards.$inferSelect;

/** A copy of one player's cards. It reads a book's cards once, and after that only those that have changed. */
class CardCopy {
  cards = new Cards();
  private books = new WeakSet<Book>();
  /** It has every change up to this version of the stream. Undefined while the player has no card. */
  private version?: number;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly playerId: string) {}

  /** One at a time, so that an older row never overwrites a newer. */
  update(db: Db, studies: Study[]): Promise<void> {
    const updating = this.turn.then(async () => {
      await this.readChanges(db);
      for (const { book } of studies) if (!this.books.has(book)) await this.readBook(db, book);
    });
    this.turn = updating.catch(() => undefined);
    return updating;
  }

  private async readChanges(db: Db): Promise<void> {
    const { playerId, version } = openingCards;
    const own = eq(playerId, this.playerId);
    const [newest] = await db.select({ version }).from(openingCards).where(own).orderBy(desc(version)).limit(1);
    const [known, latest] = [this.version, newest?.version];
    if (latest === known) return;
    if (known === undefined || latest === undefined || latest < known) {
      // These are the first cards, or the cards have been erased.
      [this.cards, this.books, this.version] = [new Cards(), new WeakSet(), latest];
      return;
    }
    for (let after: number | undefined = known; after !== undefined;) {
      const changed = and(own, gt(version, after));
      const rows: Row[] = await db.select().from(openingCards).where(changed).orderBy(version).limit(PAGE);
      await this.keep(rows);
      after = rows[PAGE - 1]?.version;
    }
    this.version = latest;
  }

  private async readBook(db: Db, book: Book): Promise<void> {
    const { entries } = this.cards.along(book);
    const keys = this.version === undefined ? [] : entries.filter(({ card }) => !card).map(({ key }) => key);
    for (let first = 0; first < keys.length; first += PAGE) {
      // A subquery, as with a plain list the planner may read all the player's cards for each page.
      const page = sql.param(keys.slice(first, first + PAGE));
      const wanted = sql`${openingCards.key} = any(array(select unnest(${page}::text[])))`;
      const rows = await db
        .select()
        .from(openingCards)
        .where(and(eq(openingCards.playerId, this.playerId), wanted));
      await this.keep(rows);
    }
    this.books.add(book);
  }

  private async keep(rows: Row[]): Promise<void> {
    for (const row of rows) this.cards.set(row.key, row);
    // The embedded database answers without ever yielding the thread.
    await setImmediate();
  }
}

const copies = new LRUCache<string, CardCopy>({
  maxSize: CARD_CACHE_BYTES,
  ttl: 30 * 60_000,
  updateAgeOnGet: true,
});

/** The cache weighs a copy only when it is new to it. An empty copy takes room too. */
function remember(playerId: string, copy: CardCopy): void {
  copies.delete(playerId);
  copies.set(playerId, copy, { size: (10 + copy.cards.size) * CARD_BYTES });
}

/** The player's cards in these repertoires, with their latest answer in them. */
export async function cardsOf(context: DrillContext, playerId: string, studies: Study[]): Promise<Cards> {
  await context.catchUp(cardsView, playerId);
  const copy = copies.get(playerId) ?? new CardCopy(playerId);
  remember(playerId, copy);
  await copy.update(context.db, studies);
  remember(playerId, copy);
  return copy.cards.without(await context.inPlay.retired());
}
