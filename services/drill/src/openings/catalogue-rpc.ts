import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { readLine } from '@chessdrills/drills';
import { asPlayer, invalid, nextPageTokenAt, pageSizeOf, parsePageToken, type Called } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { catalogue } from './catalogue';
import { colourIn, findRepertoire } from './messages';
import { addLines, saveRepertoire } from './save';
import { takingTurns } from './turns';

const MOST_SEARCH_CHARACTERS = 200;

export function catalogueRpc(
  context: DrillContext,
): Pick<RepertoireServiceImplementation<Called>, 'searchLines' | 'listStarters' | 'addRepertoire'> {
  return {
    searchLines(request) {
      if (request.search.length > MOST_SEARCH_CHARACTERS) {
        throw invalid('INVALID_SEARCH', `A search has at most ${MOST_SEARCH_CHARACTERS} characters.`);
      }
      const found = catalogue().search(request.search);
      const start = parsePageToken(request.pageToken);
      const end = start + pageSizeOf(request);
      const nextPageToken = nextPageTokenAt(end, found.length);
      return Promise.resolve({ lines: found.slice(start, end), total: found.length, nextPageToken });
    },

    listStarters: async () => ({ starters: await catalogue().starters() }),

    async addRepertoire({ source, added }, call) {
      const { id: playerId } = asPlayer(call);
      if (!source) throw invalid('NOTHING_CHOSEN', 'Choose a starter set or a named line.');
      const chosen = await (source.$case === 'starter'
        ? catalogue().ofStarter(source.value)
        : catalogue().ofLine(source.value.moves, colourIn(source.value.colour), source.value.variations));
      const lines = [];
      const pause = takingTurns(call.signal);
      for (const line of added) {
        lines.push(readLine(line));
        await pause();
      }
      const id = await saveRepertoire(context, { playerId, ...chosen });
      await addLines(context.db, playerId, id, lines);
      return { repertoire: await findRepertoire(context, playerId, id) };
    },
  };
}
