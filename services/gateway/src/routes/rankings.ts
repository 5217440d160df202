import type { PointsTable, Ranking, Standing } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type * as proto from '@chessdrills/contracts/ranking';
import { LIST, REQUIREMENT } from '@chessdrills/contracts/spellings';
import type { Clients } from '@chessdrills/runtime';
import type { Call, Handlers } from './handler';

const NO_SCORE = { efficiency: null, answers: 0, meanSeconds: null, meanError: null };

export function standingBody({ rank, score, missing, struckAnswers, delayed }: proto.Standing): Standing {
  return {
    ...(score ?? NO_SCORE),
    rank: rank ?? null,
    missing: missing.map(REQUIREMENT.word),
    struckAnswers,
    delayed: delayed || undefined,
  };
}

async function withNames<Entry extends { playerId: string }>(clients: Clients, entries: Entry[]) {
  const { names } = await clients.account.getNames({ playerIds: entries.map(({ playerId }) => playerId) });
  // A deleted account loses its name a moment before its place.
  return entries.flatMap((entry) => {
    const name = names[entry.playerId];
    return name ? { ...entry, name } : [];
  });
}

const listHandler =
  (list: Ranking['list']) =>
  async ({ clients, sessions, query, request }: Call<'GET /rankings/normal'>) => {
    const asked = { ...query, list: LIST.value(list) };
    const page = await clients.ranking.getRanking(asked, await sessions.optional(request));
    const entries = await withNames(clients, page.entries);
    return {
      list,
      rules: present(page.rules),
      entries: entries.map(({ rank, name, score, delayed }) => ({
        rank,
        ...name,
        ...present(score),
        delayed: delayed || undefined,
      })),
      total: page.total,
      nextPageToken: page.nextPageToken || null,
      own: page.own ? standingBody(page.own) : null,
    };
  };

const tableHandler =
  (distance: PointsTable['distance']) =>
  async ({ clients, sessions, query, request }: Call<'GET /rankings/result5'>) => {
    const { own, ...page } = await clients.ranking.getPointsTable(
      { ...query, distance },
      await sessions.optional(request),
    );
    const entries = await withNames(clients, page.entries);
    return {
      ...page,
      distance,
      entries: entries.map(({ rank, name, score }) => ({ rank, ...name, ...present(score) })),
      nextPageToken: page.nextPageToken || null,
      own: own ? { rank: own.rank ?? null, ...(own.score ?? { meanPoints: null, guesses: 0 }) } : null,
    };
  };

export const rankingHandlers = {
  'GET /rankings/normal': listHandler('normal'),
  'GET /rankings/blitz': listHandler('blitz'),
  'GET /rankings/result5': tableHandler(5),
  'GET /rankings/result10': tableHandler(10),

  'GET /rankings/practice': async ({ clients, caller }) => {
    const { answers, normal, blitz } = await clients.ranking.getPracticeStanding({}, caller);
    return { answers, lists: normal && blitz ? { normal, blitz } : null };
  },
} satisfies Handlers;
