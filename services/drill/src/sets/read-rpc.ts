import type * as proto from '@chessdrills/contracts/drill';
import { answersIn, MOST_SETS, resultsOf, sheetQuestion } from '@chessdrills/drills';
import { signedIn, type Called } from '@chessdrills/runtime';
import { and, count, desc, eq, ne, sql } from 'drizzle-orm';
import type { DrillContext } from '../context';
import { byOthers } from './attempts';
import { detailsOf } from './details';
import { setAttempts, sets, type StoredAttempt, type StoredSet } from './schema';
import { ownSet, questionsOf, withoutRetired } from './stored';

type Methods = 'listSets' | 'getSetSheet' | 'getSetResults';

export function readRpc(context: DrillContext): Pick<proto.SetServiceImplementation<Called>, Methods> {
  const { db, inPlay } = context;

  /** How many others have got how far in each of a maker's sets. */
  function progressIn(makerId: string) {
    const reached = sql<number>`coalesce((${setAttempts.answers} -> -1 ->> 'slot')::int, -1)`;
    return db
      .select({ setId: setAttempts.setId, reached, players: count() })
      .from(setAttempts)
      .innerJoin(sets, eq(sets.id, setAttempts.setId))
      .where(and(eq(sets.makerId, makerId), ne(setAttempts.playerId, makerId)))
      .groupBy(setAttempts.setId, reached);
  }

  async function current(rows: { sets: StoredSet; set_attempts: StoredAttempt | null }[]) {
    const retired = await inPlay.retired();
    return Promise.all(
      rows.map(async (row) => ({ set: await withoutRetired(db, row.sets, retired), attempt: row.set_attempts })),
    );
  }

  return {
    async listSets(_request, call) {
      const { id } = signedIn(call);
      const ownAttempt = and(eq(setAttempts.setId, sets.id), eq(setAttempts.playerId, id));
      const made = await db
        .select()
        .from(sets)
        .leftJoin(setAttempts, ownAttempt)
        .where(eq(sets.makerId, id))
        .orderBy(desc(sets.createdAt), sets.id);
      const played = await db
        .select()
        .from(sets)
        .innerJoin(setAttempts, ownAttempt)
        .where(ne(sets.makerId, id))
        .orderBy(desc(setAttempts.startedAt), sets.id)
        .limit(MOST_SETS);
      const progress = await progressIn(id);
      const playersPast = (setId: string, slot: number) =>
        progress.reduce((sum, row) => sum + (row.setId === setId && row.reached >= slot ? row.players : 0), 0);
      return {
        made: (await current(made)).map(({ set, attempt }) => ({
          set: detailsOf(set, id, attempt),
          players: playersPast(set.id, -1),
          finished: playersPast(set.id, set.outline.at(-1)?.slot ?? -1),
        })),
        played: (await current(played)).map(({ set, attempt }) => detailsOf(set, id, attempt)),
      };
    },

    async getSetSheet({ id }, call) {
      const questions = await questionsOf(db, await ownSet(context, id, signedIn(call).id));
      return { questions: await Promise.all(questions.map(sheetQuestion)) };
    },

    async getSetResults({ id }, call) {
      const set = await ownSet(context, id, signedIn(call).id);
      const attempts = await db.select().from(setAttempts).where(byOthers(set));
      const players = attempts.map((attempt) => ({
        playerId: attempt.playerId ?? '',
        answers: answersIn(set.outline, attempt),
      }));
      return resultsOf(await questionsOf(db, set), players, set.due ?? undefined);
    },
  };
}
