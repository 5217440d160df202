import { AccountEvent } from '@chessdrills/contracts/account';
import { eq } from 'drizzle-orm';
import { uuid, type PgSchema } from 'drizzle-orm/pg-core';
import { repeatWhenDue } from '../repeat-when-due';
import type { ServiceContext } from '../service';
import type { View } from './view';

const CHECK_MILLIS = 1_000;

/** People who deleted their account, and whom this service has yet to erase. */
export function erasuresTable(schema: PgSchema) {
  return schema.table('erasures', { playerId: uuid('player_id').primaryKey() });
}
type ErasuresTable = ReturnType<typeof erasuresTable>;

export function erasuresView(erasures: ErasuresTable): View {
  return {
    name: 'erasures',
    version: 1,
    log: 'account',
    tables: [erasures],
    async apply(tx, events) {
      const erased = events.filter(({ payload }) => AccountEvent.decode(payload).event?.$case === 'accountErased');
      if (erased.length === 0) return;
      await tx
        .insert(erasures)
        .values(erased.map(({ stream }) => ({ playerId: stream })))
        .onConflictDoNothing();
    },
  };
}

/** Calls `erase` until it succeeds. A rebuild or another replica calls it again, and it must then do nothing. */
export function reactToErasures(
  context: ServiceContext,
  erasures: ErasuresTable,
  erase: (playerId: string) => Promise<unknown>,
): void {
  const { db, scrub } = context;
  repeatWhenDue(
    context,
    'erase deleted accounts',
    { tables: [erasures], pauseMillis: CHECK_MILLIS },
    async (signal) => {
      const failures: unknown[] = [];
      for (const { playerId } of await db.select().from(erasures)) {
        if (signal.aborted) return;
        await erase(playerId).then(
          () => {
            scrub();
            return db.delete(erasures).where(eq(erasures.playerId, playerId));
          },
          (error: unknown) => failures.push(error),
        );
      }
      // Only now, so that one failure holds up nobody else's erasure.
      if (failures.length > 0) throw failures[0];
    },
  );
}
