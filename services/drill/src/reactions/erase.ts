import type { ServiceContext } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { eraseRepertoires } from '../openings/personal';
import type { Players } from '../players';
import { snapshots } from '../schema';
import { eraseSets } from '../sets/personal';
import { deadlinesView } from '../views/deadlines';

/** Even an empty stream gets the tombstone, because the person's last token outlives their account. */
export async function erasePlayer({ db, catchUp }: ServiceContext, players: Players, playerId: string) {
  await players.execute(playerId, (conditions) => ({ type: 'Erase', ...conditions }));
  await db.delete(snapshots).where(eq(snapshots.stream, playerId));
  await eraseRepertoires(db, playerId);
  await eraseSets(db, playerId);
  await catchUp(deadlinesView, playerId);
}
