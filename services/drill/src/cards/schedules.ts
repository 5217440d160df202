import { cardAnswered, scheduleCard, type Answered, type CardSchedules } from '@chessdrills/drills';
import { insertAll, isAnyOf, type Db, type ServiceContext, type View } from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { answerOf, eventOf } from '../views/decoded';
import { cardSchedules } from './schema';

const byPosition = (rows: (typeof cardSchedules.$inferSelect)[]) =>
  new Map(rows.map(({ position, schedule }) => [position, schedule]));

async function applyAnswers(tx: Db, playerId: string, answers: Answered[]): Promise<void> {
  const positions = answers.flatMap((answered) => cardAnswered(answered) ?? []);
  const changed = and(eq(cardSchedules.playerId, playerId), isAnyOf(cardSchedules.position, positions));
  const schedules = byPosition(await tx.delete(cardSchedules).where(changed).returning());
  for (const answered of answers) scheduleCard(schedules, answered);
  const rows = [...schedules].map(([position, schedule]) => ({ playerId, position, schedule }));
  await insertAll(tx, cardSchedules, rows);
}

export const schedulesView: View = {
  name: 'card-schedules',
  version: 1,
  log: 'drill',
  tables: [cardSchedules],

  async apply(tx, events) {
    const byPlayer = new Map<string, Answered[]>();
    for (const published of events) {
      const [{ stream }, event] = [published, eventOf(published)];
      if (event?.$case === 'playerErased') {
        byPlayer.delete(stream);
        await tx.delete(cardSchedules).where(eq(cardSchedules.playerId, stream));
      }
      const answered = answerOf(published);
      if (answered && cardAnswered(answered)) byPlayer.set(stream, [...(byPlayer.get(stream) ?? []), answered]);
    }
    for (const [playerId, answers] of byPlayer) await applyAnswers(tx, playerId, answers);
  },
};

/** Up to the player's latest answer, even while the view lags. */
export async function schedulesOf({ db, catchUp }: ServiceContext, playerId: string): Promise<CardSchedules> {
  await catchUp(schedulesView, playerId);
  return byPosition(await db.select().from(cardSchedules).where(eq(cardSchedules.playerId, playerId)));
}
