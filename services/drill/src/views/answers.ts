import type { DrillEvent } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import type { Answered } from '@chessdrills/drills';
import { isAnyOf, type Db, type View } from '@chessdrills/runtime';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { answerOf, eventOf } from './decoded';

/** An answer, with the event that brought it. */
export interface Arrival {
  playerId: string;
  version: number;
  time: number;
  event: DrillEvent['event'];
  answered: Answered;
}

interface AnswersView extends Pick<View, 'name' | 'version'> {
  tables: (PgTable & { playerId: PgColumn })[];
  record: (tx: Db, arrivals: Arrival[]) => Promise<void>;
}

/** A view that records a batch's answers at once, and deletes an erased player's rows. */
export function answersView({ tables, record, ...named }: AnswersView): View {
  return {
    ...named,
    log: 'drill',
    tables,

    async apply(tx, events) {
      const arrivals: Arrival[] = [];
      const erased: string[] = [];
      for (const published of events) {
        const [{ stream, version, time }, event] = [published, eventOf(published)];
        if (event?.$case === 'playerErased') erased.push(stream);
        const answered = answerOf(published);
        if (answered) arrivals.push({ playerId: stream, version, time: present(time).getTime(), event, answered });
      }
      if (arrivals.length > 0) await record(tx, arrivals);
      // A tombstone is the last of its stream, so it can wait for the answers.
      if (erased.length > 0) for (const table of tables) await tx.delete(table).where(isAnyOf(table.playerId, erased));
    },
  };
}
