import {
  AnalysisServiceDefinition,
  CardServiceDefinition,
  ChessServiceDefinition,
  EngineServiceDefinition,
  LibraryServiceDefinition,
  SavedPositionServiceDefinition,
  ReportServiceDefinition,
} from '@chessdrills/contracts/analysis';
import { CHECKERS, FINDERS } from '@chessdrills/drills';
import { erasuresView, reactToErasures, repeatWhenDue, type Service } from '@chessdrills/runtime';
import { checkJob } from './checking/job';
import { sharedEngine } from './engine/shared-engine';
import { importJob } from './import/job';
import { indexJob } from './indexing/job';
import { MEMBERS_VIEW } from './my-games/report-rpc';
import { startMyGames } from './my-games/start';
import { expire, sweep } from './reactions/sweep';
import { importBundledLibrary } from './records/bundled-library';
import { erasePlayer, personalRecords } from './records/personal';
import { disableStatistics } from './records/statistics';
import { analysisRpc } from './rpc/analysis';
import { browseRpc } from './rpc/browse';
import { cardsRpc } from './rpc/cards';
import { chessRpc } from './rpc/chess';
import { engineRpc } from './rpc/engine';
import { fileReportRpc } from './rpc/file-report';
import { manageRpc } from './rpc/manage';
import { reviewReportsRpc } from './rpc/review-reports';
import { savedPositionsRpc } from './rpc/saved-positions';
import * as schema from './schema';
import { settings, type AnalysisContext } from './settings';
import { startSites } from './sites/start';

const { libraries, games, positions, importNotes, retiredPositions, reports } = schema;
const { gameSources, ownGames, removedGames, mistakeCards, reviewAllowances, fetchedGames } = schema;
const { progress, parked, checkpoints, erasures } = schema;

export const analysis: Service = {
  name: 'analysis',
  settings,
  records: [
    ...[libraries, games, positions, importNotes, retiredPositions, reports],
    ...[gameSources, ownGames, removedGames, mistakeCards, reviewAllowances, fetchedGames],
  ],
  receipts: schema.receipts,
  jobs: schema.jobs,
  views: { progress, parked, checkpoints, all: [erasuresView(erasures), MEMBERS_VIEW] },
  personalRecords,

  async start(context: AnalysisContext) {
    const { db, server, clock, jobs } = context;
    await disableStatistics(context);
    await importBundledLibrary(db, clock());
    const engineFor = sharedEngine(context);
    server.add(AnalysisServiceDefinition, analysisRpc(context));
    server.add(EngineServiceDefinition, engineRpc(context, engineFor));
    server.add(CardServiceDefinition, cardsRpc(context));
    server.add(ChessServiceDefinition, chessRpc());
    server.add(SavedPositionServiceDefinition, savedPositionsRpc(context));
    server.add(LibraryServiceDefinition, { ...manageRpc(context), ...browseRpc(db) });
    server.add(ReportServiceDefinition, { ...fileReportRpc(context), ...reviewReportsRpc(context) });
    const eraseGames = startMyGames(context, engineFor);
    startSites(context);

    jobs().work(1, importJob(context, 'site'));
    jobs().work(1, importJob(context, 'player'));
    jobs().work(1, ...FINDERS.map((finder) => indexJob(context, finder)));
    jobs().work(1, checkJob(context, engineFor, CHECKERS));
    repeatWhenDue(context, 'sweep libraries', { tables: [libraries], pauseMillis: 1_000 }, (signal) =>
      sweep(context, signal),
    );
    repeatWhenDue(context, 'expire uploads', { tables: [libraries], pauseMillis: 2_000 }, () => expire(db, clock()));
    reactToErasures(context, erasures, async (playerId) => {
      await erasePlayer(db, playerId);
      await eraseGames(playerId);
    });
  },
};
