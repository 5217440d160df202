import type * as proto from '@chessdrills/contracts/analysis';
import { mistakeCodec } from '@chessdrills/contracts/codecs';
import { mistakesMatching, showMistake } from '@chessdrills/drills';
import { MistakeFilter } from '@chessdrills/drills/review/schemas';
import {
  invalid,
  isAnyOf,
  memberCheck,
  membersView,
  nextPageTokenAt,
  pageSizeOf,
  parsePageToken,
  signedIn,
  withTimeout,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { members } from '../schema';
import { noteActivity } from '../sites/fetch/queue';
import { allowanceOf } from './allowance';
import { cardsIn, findingsMessage, gameMessage } from './messages';
import { standingOf, type ReviewedGames } from './reviewed-games';
import { gameSources, ownGames } from './schema';

export const MEMBERS_VIEW = membersView(members);
const CATCH_UP_MILLIS = 500;

function filterIn({ color, shortOfTime, inHeadline, ...filter }: Partial<proto.MistakeFilter> = {}): MistakeFilter {
  const { data, error } = MistakeFilter.safeParse({ ...filter, colour: color });
  if (data) return { ...data, shortOfTime, inHeadline };
  throw invalid('INVALID_FILTER', `The filter names an unknown ${String(error.issues[0]?.path[0])}.`);
}

export function reportRpc(
  { db, clock, catchUp }: Pick<ServiceContext, 'db' | 'clock' | 'catchUp'>,
  reviewed: ReviewedGames,
): Pick<proto.MyGamesServiceImplementation<Called>, 'getGamesReport' | 'listOwnMistakes'> {
  const hasMember = memberCheck(db, members);

  /** Someone who has just joined sees so at once. While billing is down, the view is good enough. */
  async function isMember(playerId: string): Promise<boolean> {
    if (await hasMember(playerId, clock())) return true;
    await withTimeout(CATCH_UP_MILLIS, undefined, (signal) => catchUp(MEMBERS_VIEW, playerId, signal)).catch(
      () => null,
    );
    return hasMember(playerId, clock());
  }

  return {
    async getGamesReport(_request, call) {
      const { id } = signedIn(call);
      await noteActivity({ db, clock }, id);
      // Before the counts, so that a fetch that has ended has all its games in them.
      const fetching = await db.$count(
        gameSources,
        and(eq(gameSources.playerId, id), eq(gameSources.state, 'fetching')),
      );
      const standing = await standingOf(db, id);
      const { waiting, isEngineDown } = standing;
      const { findings } = await reviewed.of(id, standing);
      const allowance = allowanceOf(standing, await isMember(id), clock());
      return { ...findingsMessage(findings), waiting, isEngineDown, isFetching: fetching > 0, allowance };
    },

    async listOwnMistakes(request, call) {
      const { id } = signedIn(call);
      const [filter, offset, size] = [filterIn(request.filter), parsePageToken(request.pageToken), pageSizeOf(request)];
      const { games } = await reviewed.of(id, await standingOf(db, id));
      const all = mistakesMatching(games, filter);
      const page = all.slice(offset, offset + size);
      const gameIds = [...new Set(page.map(({ gameId }) => gameId))];
      const rows = await db.select().from(ownGames).where(isAnyOf(ownGames.id, gameIds));
      const cardOf = await cardsIn(db, gameIds);
      const mistakes = page.flatMap(({ gameId, ply }) => {
        const row = rows.find((row) => row.id === gameId);
        const stored = row?.review?.mistakes.find((mistake) => mistake.ply === ply);
        if (!row || !stored) return [];
        const mistake = mistakeCodec.encode({ ...showMistake(row.game, stored), card: cardOf(gameId, ply) });
        return { game: gameMessage(row), mistake };
      });
      return { mistakes, total: all.length, nextPageToken: nextPageTokenAt(offset + size, all.length) };
    },
  };
}
