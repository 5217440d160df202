import { AccountEvent } from '@chessdrills/contracts/account';
import { insertAll, type View } from '@chessdrills/runtime';
import { inArray } from 'drizzle-orm';
import { suspensions } from '../schema';

export const suspensionsView: View = {
  name: 'suspensions',
  version: 1,
  log: 'account',
  tables: [suspensions],

  async apply(tx, events) {
    const latest = new Map<string, boolean>();
    for (const { stream, payload } of events) {
      const { event } = AccountEvent.decode(payload);
      if (event?.$case === 'suspensionChanged') latest.set(stream, event.value.suspended);
      if (event?.$case === 'accountErased') latest.set(stream, false);
    }
    if (latest.size === 0) return;
    await tx.delete(suspensions).where(inArray(suspensions.playerId, [...latest.keys()]));
    const rows = [...latest].flatMap(([playerId, suspended]) => (suspended ? { playerId } : []));
    await insertAll(tx, suspensions, rows);
  },
};
