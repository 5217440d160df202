import { plainRules, rulesMessage } from '@chessdrills/contracts/list-rules';
import type { PreviewEntry, RankingAdminServiceImplementation, Rules } from '@chessdrills/contracts/ranking';
import { efficiency, type List, type ListRules, type RulesByList } from '@chessdrills/drills';
import {
  asOperator,
  audited,
  invalid,
  makePageToken,
  pageSizeOf,
  parsePageToken,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { describe, faultIn } from '../domain/rules';
import { changeMessage, type RulesLog } from '../rules-log';
import { RankedList } from '../views/lists';
import { listIn } from './messages';

const PREVIEW_PLACES = 20;

function rulesIn(request: { rules?: Rules }): ListRules {
  if (!request.rules) throw invalid('INVALID_RULES', 'Give the rules.');
  const rules = plainRules(request.rules);
  const fault = faultIn(rules);
  if (fault) throw invalid('INVALID_RULES', fault);
  return rules;
}

async function compare(context: ServiceContext, list: List, real: RulesByList, rules: ListRules) {
  const current = await RankedList.open(context, list, real);
  const proposed = await RankedList.open(context, list, { ...real, [list]: rules });
  const entries: PreviewEntry[] = [];
  for (const { playerId, ...score } of await proposed.page(0, PREVIEW_PLACES)) {
    entries.push({
      rank: entries.length + 1,
      playerId,
      efficiency: efficiency(score, rules.penaltyMillis),
      currentRank: (await current.standingOf(playerId)).rank,
      currentEfficiency: efficiency(score, real[list].penaltyMillis),
    });
  }
  const [joining, leaving] = [await proposed.absentFrom(current), await current.absentFrom(proposed)];
  return { entries, total: await proposed.total(), joining, leaving };
}

export function rulesRpc(
  context: ServiceContext,
  rulesLog: RulesLog,
): Pick<RankingAdminServiceImplementation<Called>, 'getRules' | 'previewRules' | 'setRules' | 'listRuleChanges'> {
  return {
    async getRules(_request, call) {
      asOperator(call);
      const { normal, blitz } = await rulesLog.current();
      return { normal: rulesMessage(normal), blitz: rulesMessage(blitz) };
    },

    async previewRules(request, call) {
      asOperator(call);
      const [list, proposed] = [listIn(request), rulesIn(request)];
      return compare(context, list, await rulesLog.current(), proposed);
    },

    async setRules(request, call) {
      asOperator(call);
      const data = { list: listIn(request), rules: rulesIn(request) };
      const action = { kind: 'site.rules', summary: describe({ data }), reason: request.reason } as const;
      await audited(context, call, action, () => rulesLog.change({ ...data, now: context.clock() }));
      return {};
    },

    async listRuleChanges(request, call) {
      asOperator(call);
      const page = await rulesLog.changesBefore(parsePageToken(request.pageToken), pageSizeOf(request));
      const oldest = page.at(-1)?.version ?? 1;
      return {
        changes: page.map(({ version, data, metadata: { time, requestId } }) => ({
          version,
          time: new Date(time),
          change: changeMessage(data),
          requestId,
        })),
        nextPageToken: oldest > 1 ? makePageToken(oldest) : '',
      };
    },
  };
}
