import type { ChosenLine, RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { cardsIn, STARTERS, withVariations } from '@chessdrills/drills';
import {
  asPlayer,
  invalid,
  makePageToken,
  pageSizeOf,
  parsePageToken,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { catalogue, fileOfLines, fileOfStarter } from './catalogue';
import { colourIn, findRepertoire } from './messages';
import { starterOrigin } from './repertoires';
import { saveRepertoire } from './save';

const MOST_SEARCH_CHARACTERS = 200;

async function ofStarter(id: string) {
  const starter = STARTERS.find((known) => known.id === id);
  if (!starter) throw invalid('UNKNOWN_STARTER', 'There is no such starter set.');
  return { name: starter.name, origin: starterOrigin(id), file: await fileOfStarter(starter) };
}

async function ofLine(chosen: ChosenLine) {
  const [{ table }, colour, moves] = [catalogue(), colourIn(chosen.colour), chosen.moves.join(' ')];
  const line = table.find((named) => named.moves.join(' ') === moves);
  if (!line) throw invalid('UNKNOWN_LINE', 'No named line has exactly these moves.');
  const lines = chosen.variations ? withVariations(table, line, colour) : [line];
  if (colour === 'black' && lines.every((kept) => kept.moves.length < 2)) {
    throw invalid('NO_PREPARED_MOVES', 'Black has no move in this line. Choose a longer one.');
  }
  const origin = `${chosen.variations ? 'variations' : 'line'} ${colour} ${moves}`;
  return { name: line.name, origin, file: await fileOfLines(lines, colour) };
}

export function catalogueRpc(
  context: ServiceContext,
): Pick<RepertoireServiceImplementation<Called>, 'searchLines' | 'listStarters' | 'addRepertoire'> {
  return {
    searchLines(request) {
      if (request.search.length > MOST_SEARCH_CHARACTERS) {
        throw invalid('INVALID_SEARCH', `A search has at most ${MOST_SEARCH_CHARACTERS} characters.`);
      }
      const found = catalogue().search(request.search);
      const start = parsePageToken(request.pageToken);
      const end = start + pageSizeOf(request);
      const nextPageToken = end < found.length ? makePageToken(end) : '';
      return Promise.resolve({ lines: found.slice(start, end), total: found.length, nextPageToken });
    },

    async listStarters() {
      const starters = [];
      for (const starter of STARTERS) {
        starters.push({ ...starter, cards: cardsIn((await fileOfStarter(starter)).book).length });
      }
      return { starters };
    },

    async addRepertoire({ source }, call) {
      const { id: playerId } = asPlayer(call);
      if (!source) throw invalid('NOTHING_CHOSEN', 'Choose a starter set or a named line.');
      const chosen = await (source.$case === 'starter' ? ofStarter(source.value) : ofLine(source.value));
      const id = await saveRepertoire(context, { playerId, ...chosen });
      return { repertoire: await findRepertoire(context, playerId, id) };
    },
  };
}
