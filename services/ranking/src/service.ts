import { RankingAdminServiceDefinition, RankingServiceDefinition } from '@chessdrills/contracts/ranking';
import { erasuresView, type Service } from '@chessdrills/runtime';
import { startReplay } from './replay/start';
import { findAnswersRpc } from './rpc/find-answers';
import { overviewRpc } from './rpc/overview';
import { placesRpc } from './rpc/places';
import { rankingRpc } from './rpc/ranking';
import { recordsRpc } from './rpc/records';
import { resetCostsRpc } from './rpc/reset-costs';
import { rulesRpc } from './rpc/rules';
import { publish, RulesLog } from './rules-log';
import { checkpoints, erasures, events, jobs, logState, parked, progress, receipts, visits } from './schema';
import { VIEWS } from './views/all';
import { Editions } from './views/editions';
import { forgetOldChanges } from './views/list-changes';
import { indexLists } from './views/list-indexes';

export const ranking: Service = {
  name: 'ranking',
  log: { events, state: logState, publish },
  records: [visits],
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
    context.background.repeat('forget old list changes', 60_000, () => forgetOldChanges(context.db));
    startReplay(context, rulesLog);
  },
};
