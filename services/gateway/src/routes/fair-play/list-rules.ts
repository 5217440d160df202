import { present } from '@chessdrills/contracts/present';
import { LIST } from '@chessdrills/contracts/spellings';
import { peopleIn } from '../people';
import type { Handlers } from '../handler';
import { authorsOf } from './authors';

export const listRulesHandlers = {
  'GET /admin/rules': async ({ clients, caller }) => {
    const { normal, blitz } = await clients.rankingAdmin.getRules({}, caller);
    return { normal: present(normal), blitz: present(blitz) };
  },

  'PUT /admin/rules/:list': ({ clients, caller, params, body: { reason, ...rules } }) =>
    clients.rankingAdmin.setRules({ list: LIST.value(params.list), rules, reason }, caller),

  'GET /admin/rules/:list/preview': async ({ clients, caller, params, query }) => {
    const { entries, ...counts } = await clients.rankingAdmin.previewRules(
      { list: LIST.value(params.list), rules: query },
      caller,
    );
    const person = await peopleIn(clients, entries);
    return {
      entries: entries.map(({ playerId, currentRank, ...entry }) => ({
        ...entry,
        member: person(playerId),
        currentRank: currentRank ?? null,
      })),
      ...counts,
    };
  },

  'GET /admin/rules/changes': async ({ clients, caller, query }) => {
    const { changes, nextPageToken } = await clients.rankingAdmin.listRuleChanges(query, caller);
    const author = await authorsOf(clients, changes, caller);
    return {
      changes: changes.map(({ version, time, change, requestId }) => {
        const { list, rules, previousRules } = present(change);
        return {
          version,
          time: present(time).toISOString(),
          list: LIST.word(list),
          rules: present(rules),
          previousRules: present(previousRules),
          ...author(requestId),
        };
      }),
      nextPageToken: nextPageToken || null,
    };
  },
} satisfies Handlers;
