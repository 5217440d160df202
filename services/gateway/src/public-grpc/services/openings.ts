import type { OpeningServiceImplementation } from '@chessdrills/contracts/api';
import { present } from '@chessdrills/contracts/present';
import type { Clients } from '@chessdrills/runtime';
import { WITH_ENGINE } from '../../routes/openings/preparation';
import type { Keyed } from '../key-guard';

/** The public API spells it as its pieces do. */
const withColor = <Message extends { colour: string }>(message: Message) => ({ ...message, color: message.colour });

export function openingApi(clients: Clients): OpeningServiceImplementation<Keyed> {
  const withEngine = (call: Keyed) => ({ ...call.asOwner(), ...WITH_ENGINE });

  return {
    searchLines: (request, call) => clients.repertoires.searchLines(request, call.asOwner()),

    async listStarters(request, call) {
      return { starters: (await clients.repertoires.listStarters(request, call.asOwner())).starters.map(withColor) };
    },

    async listRepertoires(request, call) {
      const { repertoires, progress } = await clients.repertoires.listRepertoires(request, call.asOwner());
      return { repertoires: repertoires.map(withColor), progress };
    },

    async addRepertoire({ source }, call) {
      const chosen =
        source?.$case === 'line' ? { ...source, value: { ...source.value, colour: source.value.color } } : source;
      const { repertoire } = await clients.repertoires.addRepertoire({ source: chosen }, call.asOwner());
      return { repertoire: withColor(present(repertoire)) };
    },

    async suggestMoves(request, call) {
      return { suggestions: await clients.repertoires.suggestMoves(request, withEngine(call)) };
    },

    async judgeOpeningMove(request, call) {
      return { judgement: await clients.repertoires.judgeOpeningMove(request, withEngine(call)) };
    },

    async addAnswer(request, call) {
      const { repertoire } = await clients.repertoires.addAnswer(request, withEngine(call));
      return { repertoire: withColor(present(repertoire)) };
    },
  };
}
