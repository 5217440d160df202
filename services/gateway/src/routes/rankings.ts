import { RankedTable, ResetCosts, type PointsTable, type Ranking, type Standing } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type * as proto from '@chessdrills/contracts/ranking';
import { LIST, LIST_CHOICE, REQUIREMENT, TABLE } from '@chessdrills/contracts/spellings';
import type { Clients } from '@chessdrills/runtime';
import { readPublicPage } from '../public-page';
import type { Call, Handlers } from './handler';

const NO_SCORE = { efficiency: null, answers: 0, meanSeconds: null, meanError: null };

export function standingBody({ rank, score, missing, delayed, ...counts }: proto.Standing): Standing {
  return {
    ...counts,
    ...(score ?? NO_SCORE),
    rank: rank ?? null,
    missing: missing.map(REQUIREMENT.word),
    delayed: delayed || undefined,
  };
}

function pointsStandingBody({ rank, score, missing, ...counts }: proto.PointsStanding): PointsTable['own'] {
  return {
    ...counts,
    ...(score ?? { meanPoints: null, guesses: 0 }),
    rank: rank ?? null,
    missing: missing.map(REQUIREMENT.word),
  };
}

async function withNames<Entry extends { playerId: string }>(clients: Clients, entries: Entry[]) {
  const { names } = await clients.account.getNames({ playerIds: entries.map(({ playerId }) => playerId) });
  // A deleted account loses its name a moment before its place.
  return entries.flatMap((entry) => {
    const name = names[entry.playerId];
    return name ? { ...entry, name: { ...name, publicPage: name.publicPage || undefined } } : [];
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
      edition: page.edition,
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
      own: own ? pointsStandingBody(own) : null,
    };
  };

export const rankingHandlers = {
  'GET /rankings/normal': listHandler('normal'),
  'GET /rankings/blitz': listHandler('blitz'),
  'GET /rankings/result5': tableHandler(5),
  'GET /rankings/result10': tableHandler(10),

  'GET /rankings/months': ({ clients }) => clients.ranking.listMonths({}),

  'GET /rankings/places': async ({ clients, sessions, query, request }) => {
    const { member, places, nextPageToken } = await readPublicPage(clients, query, await sessions.optional(request));
    return {
      username: member.username,
      simulated: member.simulated,
      places: places.map((place) => ({ ...place, table: RankedTable.parse(TABLE.word(place.table)) })),
      nextPageToken: nextPageToken || null,
    };
  },

  'GET /rankings/reset-costs': async ({ clients, caller }) => {
    const { costs } = await clients.ranking.getResetCosts({}, caller);
    return ResetCosts.parse({
      costs: costs.map((cost) => ({ ...cost, lists: LIST_CHOICE.word(cost.lists), table: TABLE.word(cost.table) })),
    });
  },

  'GET /rankings/practice': async ({ clients, caller }) => {
    const { answers, normal, blitz } = await clients.ranking.getPracticeStanding({}, caller);
    return { answers, lists: normal && blitz ? { normal, blitz } : null };
  },
} satisfies Handlers;
