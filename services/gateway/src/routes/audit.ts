import type { ListAuditEntriesRequest } from '@chessdrills/contracts/account';
import { present } from '@chessdrills/contracts/present';
import type { CallSettings, Clients } from '@chessdrills/runtime';
import { peopleOf } from './people';
import type { Handlers } from './handler';

export async function readAuditLog(clients: Clients, request: Partial<ListAuditEntriesRequest>, caller: CallSettings) {
  const { entries, nextPageToken } = await clients.audit.listAuditEntries(request, caller);
  const person = await peopleOf(
    clients,
    entries.flatMap(({ operatorId, action }) => [operatorId, present(action).playerId]),
  );
  return {
    entries: entries.map(({ operatorId, action, time, ...entry }) => {
      const { playerId, ...words } = present(action);
      return {
        ...entry,
        ...words,
        time: present(time).toISOString(),
        operator: operatorId ? person(operatorId) : null,
        member: playerId ? person(playerId) : null,
      };
    }),
    nextPageToken: nextPageToken || null,
  };
}

export const auditHandlers = {
  'GET /admin/audit': ({ clients, caller, query: { member, ...asked } }) =>
    readAuditLog(clients, { ...asked, playerId: member }, caller),
} satisfies Handlers;
