import { membersView, withTimeout, type ServiceContext } from '@chessdrills/runtime';
import { members } from '../schema';
import { scoresView } from './scores';
import { suspensionsView } from './suspensions';

const CATCH_UP_MILLIS = 1_000;

export const VIEWS = [scoresView, membersView(members), suspensionsView];

/** Before reading across players, so that nobody is shown half a list. */
export async function allFilled({ whenFilled }: ServiceContext): Promise<void> {
  await Promise.all(VIEWS.map(whenFilled));
}

/** A page must show what was just done by or to its player. If a log is down, the page is still served. */
export async function catchUpWith({ catchUp }: ServiceContext, playerId: string): Promise<void> {
  await withTimeout(CATCH_UP_MILLIS, undefined, (signal) =>
    Promise.allSettled(VIEWS.map((view) => catchUp(view, playerId, signal))),
  );
}
