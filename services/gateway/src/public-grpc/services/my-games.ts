import type { MyGamesServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import { IN_STEPS } from '../../routes/my-games/games';
import type { Keyed } from '../key-guard';

export function myGamesApi({ myGames, repertoires }: Clients): MyGamesServiceImplementation<Keyed> {
  return {
    getGamesReport: async (request, call) => ({
      report: await myGames.getGamesReport(request, { ...call.asOwner(), ...IN_STEPS }),
    }),
    listMistakes: (request, call) => myGames.listOwnMistakes(request, { ...call.asOwner(), ...IN_STEPS }),
    listGameSources: (request, call) => myGames.listSources(request, call.asOwner()),
    listGames: (request, call) => myGames.listOwnGames(request, call.asOwner()),
    getGame: (request, call) => myGames.getOwnGame(request, call.asOwner()),
    exportGame: (request, call) => myGames.exportOwnGame(request, call.asOwner()),
    listExits: async (request, call) => ({ exits: await repertoires.listExits(request, call.asOwner()) }),
    getGameExit: async (request, call) => ({ game: await repertoires.getGameExit(request, call.asOwner()) }),
  };
}
