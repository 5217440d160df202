import { answersInHistory, historyBody, ratingsBody } from '@chessdrills/drills';
import type { Db, FilePiece } from '@chessdrills/runtime';
import { and, eq, inArray, or } from 'drizzle-orm';
import { latestRatings, pastRatings } from './schema';

const latestOf = (db: Db, playerId: string) =>
  db.select().from(latestRatings).where(eq(latestRatings.playerId, playerId));

/** It reads only the points that it returns, however long the history is. */
export async function storedHistory(db: Db, playerId: string) {
  const latest = await latestOf(db, playerId);
  if (latest.length === 0) return historyBody([]);
  const points = latest.map(({ drill, answers }) =>
    and(eq(pastRatings.drill, drill), inArray(pastRatings.answers, answersInHistory(answers))),
  );
  const wanted = and(eq(pastRatings.playerId, playerId), or(...points));
  return historyBody([...(await db.select().from(pastRatings).where(wanted)), ...latest]);
}

/** For the data download. Undefined before the first rated answer. */
export async function ratingRecords(db: Db, playerId: string): Promise<FilePiece | undefined> {
  const latest = await latestOf(db, playerId);
  if (latest.length === 0) return undefined;
  const { ratings } = ratingsBody(Object.fromEntries(latest.map((row) => [row.drill, row])));
  const { drills: history } = await storedHistory(db, playerId);
  return { file: 'ratings.json', text: `${JSON.stringify({ ratings, history }, null, 2)}\n` };
}
