import { present } from '@chessdrills/contracts/present';
import { insertAll, type ServiceContext, type View } from '@chessdrills/runtime';
import { and, eq, inArray } from 'drizzle-orm';
import { eventOf } from '../views/decoded';
import { uploadedResults } from './schema';

const { playerId: player, resultId } = uploadedResults;

/** The ids of uploaded results and of answers in sets, either of which may be sent to a stream twice. */
export const uploadsView: View = {
  name: 'uploaded-results',
  version: 1,
  log: 'drill',
  tables: [uploadedResults],

  async apply(tx, events) {
    const [rows, erased] = [[] as (typeof uploadedResults.$inferInsert)[], [] as string[]];
    for (const published of events) {
      const [{ stream }, event] = [published, eventOf(published)];
      if (event?.$case === 'playerErased') erased.push(stream);
      if (event?.$case === 'resultUploaded')
        rows.push({ playerId: stream, resultId: present(event.value.closed).questionId });
      if (event?.$case === 'questionClosed' && event.value.focus === 'FOCUS_SET')
        rows.push({ playerId: stream, resultId: event.value.questionId });
    }
    await insertAll(tx, uploadedResults, rows);
    if (erased.length > 0) await tx.delete(uploadedResults).where(inArray(player, erased));
  },
};

/** Those of the ids that are in the player's stream, up to its end. */
export async function knownResults(
  { db, catchUp }: ServiceContext,
  playerId: string,
  ids: string[],
): Promise<Set<string>> {
  await catchUp(uploadsView, playerId);
  const rows = await db
    .select({ resultId })
    .from(uploadedResults)
    .where(and(eq(player, playerId), inArray(resultId, ids)));
  return new Set(rows.map((row) => row.resultId));
}
