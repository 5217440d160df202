import { findingsIn, type Findings, type ReviewedGame } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, between, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { paced } from '../records/paced';
import { NO_USAGE, type Usage } from './allowance';
import { gamesOf } from './games';
import { ownGames, reviewAllowances } from './schema';

const REVIEWS_A_STEP = 200;
const KEPT = { games: 50_000, millis: 10 * 60_000 };

type Game = ReviewedGame & { addedAt: number; place: number };

/** Which of a player's reviews count: those up to a number, as they were after so many removals. */
interface Extent {
  upTo: number;
  removals: number;
}

interface Reviewed extends Extent {
  /** Newest first. */
  games: Game[];
  findings: Findings;
}

export interface Standing extends Usage, Extent {
  waiting: number;
  isEngineDown: boolean;
}

const newestFirst = (a: Game, b: Game) =>
  (b.playedAt ?? -Infinity) - (a.playedAt ?? -Infinity) || b.addedAt - a.addedAt || a.place - b.place;

/** Read in one statement, so that the counts agree. */
export async function standingOf(db: Db, playerId: string): Promise<Standing> {
  const { used, day, usedThatDay, removals, heldBy } = reviewAllowances;
  const waiting = db.$count(ownGames, gamesOf(playerId, 'waiting'));
  const makingCards = db.$count(ownGames, gamesOf(playerId, 'makingCards'));
  const [row] = await db
    .select({ used, day, usedThatDay, removals, heldBy, waiting, makingCards })
    .from(reviewAllowances)
    .where(eq(reviewAllowances.playerId, playerId));
  if (!row) return { ...NO_USAGE, upTo: 0, removals: 0, waiting: 0, isEngineDown: false };
  // The last game waits until it has its cards, so that none is missing once nothing waits.
  const last = row.waiting === 0 ? row.makingCards : 0;
  const left = row.waiting + last;
  return { ...row, upTo: row.used - last, waiting: left, isEngineDown: left > 0 && row.heldBy === 'engine' };
}

/** The report is polled, so each player's digests are kept, and a poll reads only those of the new reviews. */
export class ReviewedGames {
  private readonly kept = new LRUCache<string, Reviewed>({
    maxSize: KEPT.games,
    sizeCalculation: ({ games }) => games.length + 1,
    ttl: KEPT.millis,
    updateAgeOnGet: true,
  });
  /** A player's reads go one at a time, so that a burst of them reads the games once. */
  private readonly reading = new Map<string, Promise<Reviewed>>();

  constructor(private readonly db: Db) {}

  async of(playerId: string, extent: Extent): Promise<Reviewed> {
    const update = () => this.update(playerId, extent);
    const read = this.reading.get(playerId)?.then(update, update) ?? update();
    this.reading.set(playerId, read);
    try {
      return await read;
    } finally {
      if (this.reading.get(playerId) === read) this.reading.delete(playerId);
    }
  }

  forget(playerId: string): void {
    this.kept.delete(playerId);
  }

  private async update(playerId: string, { upTo, removals }: Extent): Promise<Reviewed> {
    const kept = this.kept.get(playerId);
    const known = kept?.removals === removals && kept.upTo <= upTo ? kept : undefined;
    if (known?.upTo === upTo) return known;
    const games = [...(known?.games ?? [])];
    for (let first = (known?.upTo ?? 0) + 1; first <= upTo; first += REVIEWS_A_STEP) {
      const last = Math.min(upTo, first + REVIEWS_A_STEP - 1);
      const read = () => this.read(playerId, first, last);
      games.push(...(await (last < upTo ? paced(read) : read())));
    }
    const reviewed = { upTo, removals, games: games.sort(newestFirst), findings: findingsIn(games) };
    this.kept.set(playerId, reviewed);
    return reviewed;
  }

  private async read(playerId: string, first: number, last: number): Promise<Game[]> {
    const { id, playedAt, addedAt, place, digest, reviewNumber } = ownGames;
    const rows = await this.db
      .select({ id, playedAt, addedAt, place, digest })
      .from(ownGames)
      .where(and(gamesOf(playerId), between(reviewNumber, first, last)));
    return rows.flatMap(({ digest, playedAt, addedAt, ...row }) =>
      digest ? { ...row, digest, playedAt: playedAt?.getTime() ?? null, addedAt: addedAt.getTime() } : [],
    );
  }
}
