import { BillingEvent } from '@chessdrills/contracts/billing';
import { gt, isNull, or, sql, type SQL } from 'drizzle-orm';
import { timestamp, uuid, type PgSchema } from 'drizzle-orm/pg-core';
import { insertAll, isAnyOf, type Db } from '../database/database';
import { gathered } from '../gathered';
import type { View } from './view';

/** Who is a member, and until when. Each service that needs to know keeps its own copy. */
export function membersTable(schema: PgSchema) {
  return schema.table('members', {
    playerId: uuid('player_id').primaryKey(),
    until: timestamp('until', { withTimezone: true }),
  });
}
type MembersTable = ReturnType<typeof membersTable>;

export function isCurrentMember(members: MembersTable, now: Date): SQL | undefined {
  return or(isNull(members.until), gt(members.until, now));
}

/** Whether a player is a member at a time. Every ranked question asks, so those that come together share a query. */
export function memberCheck(db: Db, members: MembersTable): (playerId: string, now: number) => Promise<boolean> {
  const among = db
    .select()
    .from(members)
    .where(sql`${members.playerId} = any(${sql.placeholder('playerIds')}::uuid[])`)
    .prepare('');
  const ends = gathered(async (playerIds: string[]) => {
    const rows = await among.execute({ playerIds });
    return new Map(rows.map(({ playerId, until }) => [playerId, until?.getTime() ?? Infinity]));
  });
  return async (playerId, now) => ((await ends(playerId)).get(playerId) ?? -Infinity) > now;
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
