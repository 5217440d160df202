import {
  RankingAdminServiceDefinition,
  RankingServiceDefinition,
  ReplayServiceDefinition,
} from '@chessdrills/contracts/ranking';
import { erasuresView, reactToErasures, type Service } from '@chessdrills/runtime';
import { replayJob } from './replay/job';
import { Runs } from './replay/runs';
import { findAnswersRpc } from './rpc/find-answers';
import { historyRpc } from './rpc/history';
import { overviewRpc } from './rpc/overview';
import { placesRpc } from './rpc/places';
import { rankingRpc } from './rpc/ranking';
import { recordsRpc } from './rpc/records';
import { replayRpc } from './rpc/replay';
import { resetCostsRpc } from './rpc/reset-costs';
import { rulesRpc } from './rpc/rules';
import { publish, RulesLog } from './rules-log';
import { checkpoints, erasures, events, jobs, logState, parked, progress, receipts } from './schema';
import { VIEWS } from './views/all';
import { Editions } from './views/editions';
import { indexLists } from './views/list-indexes';

export const ranking: Service = {
  name: 'ranking',
  log: { events, state: logState, publish },
  records: [],
  receipts,
  jobs,
  views: { progress, parked, checkpoints, all: [...VIEWS, erasuresView(erasures)] },

  start(context) {
    const rulesLog = new RulesLog(context.store());
    context.background.repeat('begin withholding', 60_000, () => rulesLog.withholding.begin(context.clock()));
    const editions = new Editions(context, rulesLog);
    context.server.add(RankingServiceDefinition, {
      ...rankingRpc(context, editions),
      ...placesRpc(context, editions),
      ...resetCostsRpc(context, rulesLog),
    });
    context.server.add(RankingAdminServiceDefinition, {
      ...recordsRpc(context, rulesLog),
      ...findAnswersRpc(context),
      ...overviewRpc(context, rulesLog),
      ...rulesRpc(context, rulesLog),
    });
    context.background.repeat('index the lists', 30_000, async () => indexLists(context.db, await rulesLog.current()));

    const runs = new Runs(context);
    // Two at a time, so that one long run does not hold up the slider.
    context.jobs().work(2, replayJob(context, runs, rulesLog));
    context.background.repeat('drop expired replays', 60_000, () => runs.dropExpired());
    reactToErasures(context, erasures, (playerId) => runs.forget(playerId));
    context.server.add(ReplayServiceDefinition, { ...replayRpc(context, runs), ...historyRpc(context) });
  },
};
