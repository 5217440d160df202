import { present } from '@chessdrills/contracts/present';
import { insertAll, isAnyOf, type View } from '@chessdrills/runtime';
import { deadlines } from '../schema';
import { eventOf } from './decoded';

export const deadlinesView: View = {
  name: 'deadlines',
  version: 1,
  log: 'drill',
  tables: [deadlines],

  async apply(tx, events) {
    const latest = new Map<string, number | null>();
    for (const published of events) {
      const [{ stream }, event] = [published, eventOf(published)];
      if (event?.$case === 'rankedQuestionOpened') latest.set(stream, present(event.value.deadline).getTime());
      if (event?.$case === 'questionClosed' && event.value.lists !== 'LISTS_NONE') latest.set(stream, null);
      if (event?.$case === 'playerErased') latest.set(stream, null);
    }
    if (latest.size === 0) return;
    await tx.delete(deadlines).where(isAnyOf(deadlines.playerId, [...latest.keys()]));
    const open = [...latest].flatMap(([playerId, deadline]) => (deadline ? { playerId, deadline } : []));
    await insertAll(tx, deadlines, open);
  },
};
