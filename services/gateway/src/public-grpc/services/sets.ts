import type { SetServiceImplementation } from '@chessdrills/contracts/api';
import type { SetDetails } from '@chessdrills/contracts/drill';
import { invalid, isUuid, type Clients } from '@chessdrills/runtime';
import { createHash } from 'node:crypto';
import { makersOf, WHILE_DRAWING, withMaker, withPlayerNames } from '../../set-names';
import type { Keyed } from '../key-guard';

/** Call options that make a change once, however often it is sent with the same request id. */
function once(request: { requestId: string }, call: Keyed) {
  if (!request.requestId) return call.asOwner();
  if (!isUuid(request.requestId)) throw invalid('INVALID_REQUEST', 'request_id must be a random UUID.');
  return { ...call.asOwner(), change: createHash('sha256').update(JSON.stringify(request)).digest('hex') };
}

export function setApi(clients: Clients): SetServiceImplementation<Keyed> {
  const named = async (set: Promise<SetDetails>) => ({ set: await withMaker(clients, await set) });

  return {
    getSet: ({ id }, call) => named(clients.sets.getSet({ id }, call.asOwner())),
    askSetQuestion: ({ id }, call) => clients.sets.askSetQuestion({ id }, call.asOwner()),

    async listSets(request, call) {
      const { made, played } = await clients.sets.listSets(request, call.asOwner());
      const name = await makersOf(clients, [made[0]?.set, ...played]);
      return { made: made.map((each) => ({ ...each, set: each.set && name(each.set) })), played: played.map(name) };
    },

    createSet: (request, call) => named(clients.sets.createSet(request, { ...once(request, call), ...WHILE_DRAWING })),
    updateSet: (request, call) => named(clients.sets.updateSet(request, call.asOwner())),
    deleteSet: (request, call) => clients.sets.deleteSet(request, call.asOwner()),
    addSetParts: (request, call) =>
      named(clients.sets.addSetParts(request, { ...once(request, call), ...WHILE_DRAWING })),
    removeSetQuestion: (request, call) => named(clients.sets.removeSetQuestion(request, once(request, call))),
    getSetSheet: (request, call) => clients.sets.getSetSheet(request, call.asOwner()),

    async getSetResults(request, call) {
      return { results: await withPlayerNames(clients, await clients.sets.getSetResults(request, call.asOwner())) };
    },
  };
}
