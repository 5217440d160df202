import { inject } from '@angular/core';
import {
  DrillError,
  EXIT_LIMITS,
  exitOfGame,
  exitsOfGames,
  judgeMove,
  judgeOpeningMove,
  suggestMoves,
  type GameOpening,
} from '@chessdrills/drills';
import { ENGINE } from '@chessdrills/ui/engine/browser-engine';
import type { StoredGame } from '@chessdrills/ui/practice-data/own-games';
import type { LocalRoutes } from '../backend/local-route';
import { DATABASE } from '../storage/database';
import { pauses } from '../tasks/pause';
import { Repertoires } from './repertoires';

function openingOf({ id, side, game: { startFen, moves } }: StoredGame): GameOpening {
  return { id, side, startFen, moves: moves.slice(0, EXIT_LIMITS.plies) };
}

const newestFirst = (one: StoredGame, other: StoredGame) =>
  (other.game.playedAt ?? 0) - (one.game.playedAt ?? 0) || other.addedAt - one.addedAt || one.place - other.place;

export function preparationRoutes(repertoires = inject(Repertoires)): LocalRoutes {
  const [database, engine] = [inject(DATABASE), inject(ENGINE)];

  return {
    async 'GET /openings/exits'() {
      const games = (await database.getAll('games')).sort(newestFirst).slice(0, EXIT_LIMITS.games);
      return exitsOfGames(await repertoires.all(), games.map(openingOf), repertoires.catalogue.names, pauses());
    },

    async 'GET /openings/exits/:id'({ params }) {
      const game = await database.get('games', params.id);
      if (!game) throw new DrillError('missing', 'GAME_NOT_FOUND', 'You have no such game.');
      return exitOfGame(await repertoires.all(), openingOf(game), repertoires.catalogue.names);
    },

    'GET /openings/suggestions': ({ query }) => suggestMoves(engine, repertoires.catalogue.names, query.fen),

    'GET /openings/judgement': ({ query }) => judgeOpeningMove((fen, move) => judgeMove(engine, fen, move), query),
  };
}
