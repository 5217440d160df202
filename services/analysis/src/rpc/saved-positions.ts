import { readFen } from '@chessdrills/chess';
import type { SavedPositionServiceImplementation } from '@chessdrills/contracts/analysis';
import { questionFen } from '@chessdrills/drills';
import {
  asPlayer,
  cutPage,
  invalid,
  pageSizeOf,
  parsePageToken,
  Refusal,
  type Called,
  type Db,
  type ServiceContext,
} from '@chessdrills/runtime';
import { and, eq } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import { lastNumber } from '../domain/batch';
import { NAME_CHARACTERS } from '../domain/limits';
import { pgnOf } from '../domain/stored-game';
import { storable } from '../domain/text';
import { noSuchLibrary, librariesOf } from '../records/libraries';
import { countPositions, listPositions, removePosition } from '../records/library-positions';
import { savePosition } from '../records/my-positions';
import { games, type Library } from '../schema';
import { readyLibraryOf, requireAccount } from './access';

/** A suspended account has what a visitor has. */
async function sourcesFor(db: Db, { caller }: Called): Promise<Library[]> {
  const published = (await librariesOf(db, null)).filter((library) => library.published);
  const own = caller?.roles.includes('player') ? await librariesOf(db, caller.id) : [];
  return [...published, ...own].filter((library) => library.state === 'ready' && library.games > 0);
}

async function drawGame(db: Db, sources: Library[]) {
  let number = 1 + randomInt(sources.reduce((sum, library) => sum + library.games, 0));
  for (const library of sources) {
    if (number > library.games) {
      number -= library.games;
      continue;
    }
    // Removed positions leave gaps in the numbers, so there the games are counted off.
    const [game] = await db
      .select()
      .from(games)
      .where(and(eq(games.libraryId, library.id), library.removed ? undefined : eq(games.number, number)))
      .orderBy(games.number)
      .offset(library.removed ? number - 1 : 0)
      .limit(1);
    if (game) return { pgn: pgnOf(game), libraryName: library.name };
    break;
  }
  throw noSuchLibrary();
}

export function savedPositionsRpc({ db, clock, clients }: ServiceContext): SavedPositionServiceImplementation<Called> {
  return {
    async savePosition(request, call) {
      const { id } = asPlayer(call);
      const reading = readFen(request.fen);
      if ('error' in reading) throw invalid('INVALID_FEN', `That is not a legal position: ${reading.error}.`);
      await requireAccount(clients, id);
      const position = { fen: questionFen(reading.position), name: storable(request.name, NAME_CHARACTERS) };
      return savePosition(db, id, position, clock());
    },

    async listPositions(request, call) {
      const { id } = await readyLibraryOf(db, { ...request, scope: 'LIBRARY_SCOPE_OWN' }, call);
      const size = pageSizeOf(request);
      const found = await listPositions(db, id, parsePageToken(request.pageToken), size + 1);
      const { rows: positions, nextPageToken } = cutPage(found, size, ({ number }) => number);
      return { positions, nextPageToken, total: await countPositions(db, id) };
    },

    async removePosition(request, call) {
      const library = await readyLibraryOf(db, { ...request, scope: 'LIBRARY_SCOPE_OWN' }, call);
      if (request.number <= lastNumber(library)) await removePosition(db, library.id, request.number);
      return {};
    },

    async listGameSources(_request, call) {
      const sources = await sourcesFor(db, call);
      return { libraries: sources.map(({ id, name, games, ownerId }) => ({ id, name, games, own: ownerId !== null })) };
    },

    async drawGame({ libraryId }, call) {
      const sources = (await sourcesFor(db, call)).filter(({ id, published }) =>
        libraryId ? id === libraryId : published,
      );
      if (sources.length > 0) return drawGame(db, sources);
      throw libraryId ? noSuchLibrary() : new Refusal('FAILED_PRECONDITION', 'NO_GAMES', 'No library is published.');
    },
  };
}
