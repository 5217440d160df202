import { inject } from '@angular/core';
import { countShares, LEVELS, shuffled } from '@chessdrills/drills';
import type { LocalLibrary, LocalRoutes } from '../backend/local-route';
import { BUNDLED, Libraries } from './libraries';
import { MY_POSITIONS, SavedPositions } from './saved-positions';

export function libraryRoutes(libraries = inject(Libraries), positions = inject(SavedPositions)): LocalRoutes {
  async function describe({
    id,
    name,
    encoding,
  }: Pick<LocalLibrary, 'id' | 'name' | 'encoding'>): Promise<LocalLibrary> {
    const { total, skipped, firstFault, text, positions: found } = await libraries.sampleOf(id);
    const levels = LEVELS.filter((level) => found.some(({ kind }) => kind in countShares(level)));
    return { id, name, games: total, levels, own: id !== BUNDLED, skipped, firstFault, text, encoding };
  }
  const list = async () => ({ libraries: await Promise.all((await libraries.all()).map(describe)) });

  return {
    'GET /practice-libraries': list,
    'GET /board/libraries': list,
    'GET /device/libraries': list,
    'DELETE /libraries/:id': ({ params }) => libraries.remove(params.id),

    async 'POST /board/random-game'({ body: { libraryId = BUNDLED } }) {
      const [game] = shuffled((await libraries.sampleOf(libraryId)).games, Math.random);
      return { pgn: game?.pgn ?? '', libraryName: (await libraries.find(libraryId)).name };
    },

    'POST /board/positions': async ({ body }) => ({
      libraryId: MY_POSITIONS,
      duplicate: !(await positions.save(body.fen, body.name)),
    }),

    'GET /device/positions': () => positions.all(),
    'DELETE /device/positions/:fen': ({ params }) => positions.remove(params.fen),
  };
}
