import { BillingEvent } from '@chessdrills/contracts/billing';
import { and, eq, gt, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { timestamp, uuid, type PgSchema } from 'drizzle-orm/pg-core';
import { insertAll, isAnyOf, type Db } from '../database/database';
import type { View } from './view';

/** Who is a member, and until when. Each service that needs to know keeps its own copy. */
export function membersTable(schema: PgSchema) {
  return schema.table('members', {
    playerId: uuid('player_id').primaryKey(),
    until: timestamp('until', { withTimezone: true }),
  });
}
type MembersTable = ReturnType<typeof membersTable>;

export function isCurrentMember(members: MembersTable, now: Date | Placeholder): SQL | undefined {
  return or(isNull(members.until), gt(members.until, now));
}

/** Whether a player is a member at a time. Every ranked question asks, so the query is built once. */
export function memberCheck(db: Db, members: MembersTable): (playerId: string, now: number) => Promise<boolean> {
  const membership = db
    .select({ playerId: members.playerId })
    .from(members)
    .where(and(eq(members.playerId, sql.placeholder('playerId')), isCurrentMember(members, sql.placeholder('now'))))
    .prepare('');
  return async (playerId, now) => (await membership.execute({ playerId, now: new Date(now) })).length > 0;
}

export function membersView(members: MembersTable): View {
  return {
    name: 'members',
    version: 1,
    log: 'billing',
    tables: [members],
    async apply(tx, events) {
      const latest = new Map(
        events.flatMap(({ stream, payload }) => {
          const { event } = BillingEvent.decode(payload);
          return event?.$case === 'membershipChanged' ? [[stream, event.value.membership] as const] : [];
        }),
      );
      await tx.delete(members).where(isAnyOf(members.playerId, [...latest.keys()]));
      const rows = [...latest].flatMap(([playerId, now]) => (now ? { playerId, until: now.endTime } : []));
      await insertAll(tx, members, rows);
    },
  };
}
