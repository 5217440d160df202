import type { Db, FilePiece } from '@chessdrills/runtime';
import { and, eq, gt } from 'drizzle-orm';
import { currentPgn } from './repertoires';
import { repertoires } from './schema';

const fileOf = (id: string) => `repertoires/${id}.pgn`;

/** The list of repertoires, then each one's PGN. A token is the place of the one before. */
export async function repertoireRecords(db: Db, playerId: string, pageToken: string): Promise<FilePiece | undefined> {
  const { id, name, colour, origin, pgn, place } = repertoires;
  const own = eq(repertoires.playerId, playerId);
  if (!/^\d{1,9}$/.test(pageToken)) {
    const rows = await db.select({ id, name, colour }).from(repertoires).where(own).orderBy(place);
    if (rows.length === 0) return undefined;
    const list = rows.map((row) => ({ ...row, file: fileOf(row.id) }));
    return { file: 'repertoires.json', text: `${JSON.stringify(list, null, 2)}\n`, nextPageToken: '0' };
  }
  const [next] = await db
    .select({ id, origin, pgn, place })
    .from(repertoires)
    .where(and(own, gt(place, Number(pageToken))))
    .orderBy(place)
    .limit(1);
  return next && { file: fileOf(next.id), text: await currentPgn(next), nextPageToken: String(next.place) };
}

export async function eraseRepertoires(db: Db, playerId: string): Promise<void> {
  await db.delete(repertoires).where(eq(repertoires.playerId, playerId));
}
