import type { DrillServiceImplementation } from '@chessdrills/contracts/drill';
import { ratingsBody } from '@chessdrills/drills';
import { signedIn, type Called } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { storedHistory } from './stored-history';
import { ratingsView } from './view';

export function ratingsRpc({
  db,
  players,
  catchUp,
}: DrillContext): Pick<DrillServiceImplementation<Called>, 'getRatings' | 'getRatingHistory'> {
  return {
    getRatings: async (_request, call) => ratingsBody((await players.load(signedIn(call).id)).ratings),

    async getRatingHistory(_request, call) {
      const { id } = signedIn(call);
      await catchUp(ratingsView, id);
      const { drills } = await storedHistory(db, id);
      return {
        drills: drills.map(({ drill, points }) => ({
          drill,
          points: points.map((point) => ({ ...point, time: new Date(point.time) })),
        })),
      };
    },
  };
}
