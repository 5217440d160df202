import { pause, Refusal, type ServiceContext } from '@chessdrills/runtime';
import { and, desc, eq, isNotNull, min, sql } from 'drizzle-orm';
import { endOf, monthOf, monthsBack } from '../domain/months';
import type { Score } from '../domain/scores';
import { eligibilityIn, missingRequirements } from '../domain/standings';
import { TABLES, type Table } from '../domain/tables';
import type { RulesLog } from '../rules-log';
import { checkpoints, monthlyScores, players, scores } from '../schema';
import { allFilled } from './all';
import { readStatus } from './eligibility';
import { Ladders } from './ladders';
import { ListSizes } from './list-sizes';
import { RankedList } from './lists';
import { recordOf, scoresView } from './scores';

const WAIT = { millis: 100, times: 20 };

/** Opens the live tables, all-time and by month. */
export class Editions {
  readonly sizes = new ListSizes();
  private readonly ladders: Ladders;
  private hasMonths = false;

  constructor(
    private readonly context: ServiceContext,
    private readonly rulesLog: RulesLog,
  ) {
    this.ladders = new Ladders(context);
  }

  async open(table: Table, month?: string): Promise<RankedList> {
    if (month) await this.whenBuilt();
    const terms = await this.rulesLog.termsOf(month, this.context.clock());
    return RankedList.open(this.context, table, terms, month, this.ladders);
  }

  /** The editions that list a player: all-time first, then from the newest month. It reads only that player's rows. */
  async listing(playerId: string): Promise<{ ranked: RankedList; score: Score }[]> {
    await this.whenBuilt();
    const [{ db }, now] = [this.context, this.context.clock()];
    const [record, status] = [await recordOf(db, playerId), await readStatus(db, playerId, now)];
    const [current, termsAt] = [await this.rulesLog.current(), await this.rulesLog.history()];
    const sums: (Score & { list: Table; month?: string })[] = [
      ...(await db.select().from(scores).where(eq(scores.playerId, playerId))),
      ...(await db
        .select()
        .from(monthlyScores)
        .where(eq(monthlyScores.playerId, playerId))
        .orderBy(desc(monthlyScores.month))),
    ];
    const byEdition = new Map(sums.map((row) => [`${row.list} ${row.month}`, row]));
    return [...new Set(sums.map(({ month }) => month))].flatMap((month) => {
      const terms = month && endOf(month) <= now ? termsAt(now, month) : current;
      return TABLES.flatMap((table) => {
        const score = byEdition.get(`${table} ${month}`);
        if (!score) return [];
        const ranked = new RankedList(db, table, terms, now, month, this.ladders);
        const missing = missingRequirements(score, eligibilityIn(table, record, status), ranked.rules);
        return missing.length === 0 ? { ranked, score } : [];
      });
    });
  }

  /** Newest first. */
  async months(): Promise<string[]> {
    await this.whenBuilt();
    const [row] = await this.context.db.select({ first: min(monthlyScores.month) }).from(monthlyScores);
    const current = monthOf(this.context.clock());
    return monthsBack(current, row?.first && row.first < current ? row.first : current);
  }

  /** After an upgrade, a player has no months until the rebuild reaches them. Nobody is shown half a list. */
  private async whenBuilt(): Promise<void> {
    await allFilled(this.context);
    for (let waited = 0; !(this.hasMonths ||= await this.isBuilt()); waited++) {
      if (waited === WAIT.times) {
        throw new Refusal('UNAVAILABLE', 'MONTHS_BEING_BUILT', 'The monthly lists are being built. Try again soon.');
      }
      await pause(WAIT.millis, this.context.background.signal);
    }
  }

  private async isBuilt(): Promise<boolean> {
    const { db } = this.context;
    const rebuilding = and(eq(checkpoints.reader, scoresView.name), isNotNull(checkpoints.rebuildCursor));
    if ((await db.$count(checkpoints, rebuilding)) === 0) return true;
    // Records gained `resets` together with their months.
    const older = sql`${players.record} -> 'resets' is null`;
    return (await db.select({ playerId: players.playerId }).from(players).where(older).limit(1)).length === 0;
  }
}
