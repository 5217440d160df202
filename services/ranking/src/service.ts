import {
  PointsServiceDefinition,
  RankingAdminServiceDefinition,
  RankingServiceDefinition,
} from '@chessdrills/contracts/ranking';
import type { Service } from '@chessdrills/runtime';
import { describe } from './domain/rules';
import { findAnswersRpc } from './rpc/find-answers';
import { overviewRpc } from './rpc/overview';
import { pointsRpc } from './rpc/points';
import { rankingRpc } from './rpc/ranking';
import { recordsRpc } from './rpc/records';
import { rulesRpc } from './rpc/rules';
import { publish, RulesLog } from './rules-log';
import { checkpoints, events, logState, parked, progress } from './schema';
import { VIEWS } from './views/all';

export const ranking: Service = {
  name: 'ranking',
  log: { events, state: logState, publish, describe },
  records: [],
  views: { progress, parked, checkpoints, all: VIEWS },

  start(context) {
    const rulesLog = new RulesLog(context.store());
    context.server.add(RankingServiceDefinition, rankingRpc(context, rulesLog));
    context.server.add(PointsServiceDefinition, pointsRpc(context));
    context.server.add(RankingAdminServiceDefinition, {
      ...recordsRpc(context, rulesLog),
      ...findAnswersRpc(context),
      ...overviewRpc(context),
      ...rulesRpc(context, rulesLog),
    });
  },
};
