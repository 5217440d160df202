import { DAY_MILLIS, earliest, repeatWhenDue } from '@chessdrills/runtime';
import { eq, lte, type SQL } from 'drizzle-orm';
import type { Order } from '../domain/decide';
import type { Members } from '../members';
import { spells } from '../schema';
import { membershipMode, type BillingContext } from '../settings';

const CHECK_MILLIS = 1_000;

/** Writes down what time and the server's mode do to memberships. A membership ends on time even without this. */
export function reviewMemberships(context: BillingContext, members: Members): void {
  const { db, clock, config, background } = context;

  async function orderAll(where: SQL, order: Order): Promise<void> {
    for (const { playerId } of await db.select().from(spells).where(where)) {
      if (background.signal.aborted) return;
      await members.execute(playerId, order);
    }
  }

  let starting = true;
  repeatWhenDue(context, 'review memberships', { tables: [spells], pauseMillis: CHECK_MILLIS }, async () => {
    if (membershipMode(config) !== 'free') {
      const until = clock() + config.FREE_GRACE_DAYS * DAY_MILLIS;
      await orderAll(eq(spells.free, 'endless'), { type: 'SetFreeEnd', until });
    } else if (starting) {
      // Only at a start, or old and new replicas would undo each other's work while the mode changes.
      await orderAll(eq(spells.free, 'ending'), { type: 'SetFreeEnd', until: null });
    }
    starting = false;
    await orderAll(lte(spells.reviewAt, clock()), { type: 'Review' });
    return earliest(db, spells.reviewAt);
  });
}
