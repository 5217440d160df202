import type { GameSiteServiceImplementation } from '@chessdrills/contracts/analysis';
import { asPlayer, invalid, tooFast, withTimeout, type Called } from '@chessdrills/runtime';
import { sourceMessage } from '../my-games/sources';
import { requireAccount } from '../rpc/access';
import { lichessGameAt, lichessStudyAt, nameOn } from './addresses';
import { exportGame, exportStudy } from './lichess/exports';
import { addName, afterFirstWord, fetchNewGames } from './names';
import { GAME_SITES, refusalFor, SiteProblem, type GameSite } from './problems';
import type { Asker, SiteClient, SitesContext } from './site-client';

const ONE_OFF = { millis: 40_000, mostWaiting: 20 };

export function gameSiteRpc(
  context: SitesContext,
  clients: Record<GameSite, SiteClient>,
): GameSiteServiceImplementation<Called> {
  const { db, rates } = context;
  let waiting = 0;

  async function oneOff(callSignal: AbortSignal, work: (asker: Asker) => Promise<string>): Promise<string> {
    if (waiting >= ONE_OFF.mostWaiting) throw tooFast('SITE_BUSY', 'Many people are waiting for lichess.', 10_000);
    waiting++;
    return withTimeout(ONE_OFF.millis, callSignal, (signal) =>
      work({ urgency: 'oneOff', signal }).catch((error: unknown) => {
        if (error instanceof SiteProblem) throw refusalFor(error.reason, 'lichess');
        throw signal.aborted ? refusalFor('SITE_SLOW', 'lichess') : error;
      }),
    ).finally(() => waiting--);
  }

  return {
    async addName(request, call) {
      const { id } = asPlayer(call);
      const site = GAME_SITES.find((known) => known === request.site);
      if (!site) throw invalid('INVALID_SITE', 'The site must be "lichess" or "chesscom".');
      const name = nameOn(site, request.username);
      if (clients[site].isOff) throw refusalFor('SITE_OFF', site);
      await rates.spend('fetches', id);
      await requireAccount(context.clients, id);
      return sourceMessage(db, await afterFirstWord(context, site, await addName(context, id, site, name)));
    },

    async fetchNewGames({ sourceId }, call) {
      const { id } = asPlayer(call);
      await rates.spend('fetches', id);
      return sourceMessage(db, await fetchNewGames(context, id, sourceId));
    },

    async getLichessGame({ address }, { signal }) {
      const { id, ...shown } = lichessGameAt(address);
      return { ...shown, pgn: await oneOff(signal, (asker) => exportGame(clients.lichess, asker, id)) };
    },

    async getLichessStudy({ address }, call) {
      const { id: playerId } = asPlayer(call);
      const { id, chapter } = lichessStudyAt(address);
      await rates.spend('fetches', playerId);
      return { pgn: await oneOff(call.signal, (asker) => exportStudy(clients.lichess, asker, id, chapter)) };
    },
  };
}
