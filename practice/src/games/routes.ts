import { inject } from '@angular/core';
import { annotatedPgn, DrillError, findingsIn, mistakesMatching, showMistake } from '@chessdrills/drills';
import { pageOf, type LocalRoutes } from '../backend/local-route';
import { askWorker } from '../tasks/ask-worker';
import { BackgroundReviews } from './background-reviews';
import { gameBody, reviewBody, reviewedAmong, sourceBody, withCard } from './bodies';
import { StoredCards } from './stored-cards';
import { StoredGames } from './stored-games';

/** The pages check the upper limit, as they do for the site. */
function optionsFor({ size }: Blob, encoding?: string) {
  if (size === 0) throw new DrillError('invalid', 'EMPTY_FILE', 'The file is empty.');
  return { size, encoding: encoding || undefined };
}

/** In place of `GET /games/reviews/:id/pgn`, whose response is a file. */
export function gamePgn(games = inject(StoredGames)) {
  return async (id: string) => {
    const { stored, review } = await games.find(id);
    return annotatedPgn(stored.game, review);
  };
}

export function gameRoutes(games = inject(StoredGames), reviews = inject(BackgroundReviews)): LocalRoutes {
  const ownCards = inject(StoredCards);

  async function mistakeAt({ gameId, ply }: { gameId: string; ply: number }) {
    const { stored, review, cards } = await games.find(gameId);
    const found = review?.mistakes.filter((mistake) => mistake.ply === ply) ?? [];
    return found.map((each) => ({ game: gameBody(stored), mistake: withCard(showMistake(stored.game, each), cards) }));
  }

  return {
    async 'GET /games/sources'() {
      const bodies = (await games.sources()).map(async (source) => sourceBody(source, await games.countIn(source)));
      return { sources: await Promise.all(bodies) };
    },

    'DELETE /games/sources/:id': ({ params }) => games.removeSource(params.id),

    'POST /games/uploads/players': ({ query, body: file }) =>
      askWorker('players', optionsFor(file, query?.encoding), { file }),

    async 'POST /games/uploads'({ query, body: file }) {
      const taken = await askWorker('games', { ...query, ...optionsFor(file, query?.encoding) }, { file });
      const { source, ...counts } = await games.add(taken.username, taken.games);
      reviews.resume();
      return { ...counts, source: sourceBody(source, await games.countIn(source)), leftOut: taken.leftOut };
    },

    async 'GET /games/report'() {
      const all = await games.all();
      const waiting = all.filter(({ state }) => state === 'waiting').length;
      const isEngineDown = waiting > 0 && reviews.isEngineDown;
      return { ...findingsIn(reviewedAmong(all)), waiting, isFetching: false, isEngineDown, allowance: null };
    },

    async 'GET /games/mistakes'({ query = {} }) {
      const found = mistakesMatching(reviewedAmong(await games.all()), query);
      const { items, nextPageToken } = pageOf(found, query);
      return { mistakes: (await Promise.all(items.map(mistakeAt))).flat(), total: found.length, nextPageToken };
    },

    async 'GET /games/reviews'({ query }) {
      const all = await games.all();
      const { items, nextPageToken } = pageOf(all, query);
      return { games: items.map(gameBody), total: all.length, nextPageToken };
    },

    'GET /games/reviews/:id': async ({ params }) => reviewBody(await games.find(params.id)),
    'DELETE /games/reviews/:id': ({ params }) => games.remove(params.id),

    'GET /games/cards': ({ query }) => ownCards.due(query?.timeZone),

    async 'PATCH /games/cards/:id'({ params: { id }, body: { isDropped } }) {
      await ownCards.setDropped(id, isDropped);
      return { id, isDropped };
    },
  };
}
