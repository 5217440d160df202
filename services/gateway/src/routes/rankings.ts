import type { Ranking, Standing } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type * as proto from '@chessdrills/contracts/ranking';
import { LIST, REQUIREMENT } from '@chessdrills/contracts/spellings';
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

const listHandler =
  (list: Ranking['list']) =>
  async ({ clients, sessions, query, request }: Call<'GET /rankings/normal'>) => {
    const asked = { ...query, list: LIST.value(list) };
    const { rules, entries, total, nextPageToken, own } = await clients.ranking.getRanking(
      asked,
      await sessions.optional(request),
    );
    const { names } = await clients.account.getNames({ playerIds: entries.map(({ playerId }) => playerId) });
    return {
      list,
      rules: present(rules),
      // A deleted account loses its name a moment before its place.
      entries: entries.flatMap(({ rank, playerId, score, delayed }) => {
        const name = names[playerId];
        return name ? { rank, ...name, ...present(score), delayed: delayed || undefined } : [];
      }),
      total,
      nextPageToken: nextPageToken || null,
      own: own ? standingBody(own) : null,
    };
  };

export const rankingHandlers = {
  'GET /rankings/normal': listHandler('normal'),
  'GET /rankings/blitz': listHandler('blitz'),

  'GET /rankings/practice': async ({ clients, caller }) => {
    const { answers, normal, blitz } = await clients.ranking.getPracticeStanding({}, caller);
    return { answers, lists: normal && blitz ? { normal, blitz } : null };
  },
} satisfies Handlers;
