import {
  GameOpeningServiceDefinition,
  GameTallyServiceDefinition,
  MyGamesServiceDefinition,
} from '@chessdrills/contracts/analysis';
import { DAY_MILLIS, repeatWhenDue, type ServiceContext } from '@chessdrills/runtime';
import type { EngineFor } from '../engine/shared-engine';
import { members } from '../schema';
import { dayNumber } from './allowance';
import { gamesRpc } from './games-rpc';
import { gameOpeningsRpc } from './openings-rpc';
import { eraseGames } from './remove';
import { reportRpc } from './report-rpc';
import { reviewJob } from './review-job';
import { reviewMetrics } from './review-metrics';
import { resumeReviews } from './review-queue';
import { ReviewedGames } from './reviewed-games';
import { reviewAllowances } from './schema';
import { gameTalliesRpc } from './tallies-rpc';
import { uploadRpc } from './upload-rpc';

const RESUME_MILLIS = 2_000;

/** Serves My games and reviews them. Returns what erases a player's. */
export function startMyGames(context: ServiceContext, engineFor: EngineFor): (playerId: string) => Promise<void> {
  const { db, server, jobs, clock } = context;
  const reviewed = new ReviewedGames(db);
  server.add(MyGamesServiceDefinition, {
    ...gamesRpc(context),
    ...uploadRpc(context),
    ...reportRpc(context, reviewed),
  });
  server.add(GameOpeningServiceDefinition, gameOpeningsRpc(db));
  server.add(GameTallyServiceDefinition, gameTalliesRpc(db));
  jobs().work(1, reviewJob(context, engineFor, reviewMetrics(context)));
  repeatWhenDue(
    context,
    'resume reviews',
    { tables: [reviewAllowances, members], pauseMillis: RESUME_MILLIS },
    async () => {
      const tomorrow = (dayNumber(clock()) + 1) * DAY_MILLIS;
      await resumeReviews(context);
      return tomorrow;
    },
  );
  return async (playerId) => {
    await eraseGames(context, playerId);
    reviewed.forget(playerId);
  };
}
