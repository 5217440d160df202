import { MIN_GUESSES, type Distance } from '@chessdrills/drills';
import type { Db } from '@chessdrills/runtime';
import { and, eq, gte, sql, type SQL } from 'drizzle-orm';
import type { PointsScore } from '../domain/points';
import { points } from '../schema';
import { mayBeListed } from './lists';

/** Mean points, then more guesses, then who was first. */
const ORDER = sql`-${points.points}::float8 / ${points.guesses}, -${points.guesses}, ${points.reachedAt}, ${points.playerId}`;

/** One points table at one moment. */
export class PointsTable {
  private readonly listed: SQL | undefined;

  constructor(
    private readonly db: Db,
    distance: Distance,
    now: number,
  ) {
    this.listed = and(
      eq(points.distance, distance),
      gte(points.guesses, MIN_GUESSES),
      mayBeListed(db, points.playerId, now),
    );
  }

  page(offset: number, limit: number) {
    return this.db.select().from(points).where(this.listed).orderBy(ORDER).offset(offset).limit(limit);
  }

  total(): Promise<number> {
    return this.countListed();
  }

  /** Undefined if the player is not listed. */
  async rankOf(playerId: string, score: PointsScore): Promise<number | undefined> {
    if ((await this.countListed(eq(points.playerId, playerId))) === 0) return undefined;
    const own = sql`${-score.points / score.guesses}::float8, ${-score.guesses}::int, ${score.reachedAt}::bigint, ${playerId}::uuid`;
    return 1 + (await this.countListed(sql`(${ORDER}) < (${own}) and ${points.playerId} <> ${playerId}`));
  }

  private countListed(condition?: SQL): Promise<number> {
    return this.db.$count(points, and(this.listed, condition));
  }
}
