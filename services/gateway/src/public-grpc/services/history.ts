import type { HistoryServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import type { Keyed } from '../key-guard';

export function historyApi(clients: Clients): HistoryServiceImplementation<Keyed> {
  return {
    listHistory: (request, call) => clients.replay.listHistory(request, call.asOwner()),
    findMembers: (request, call) => clients.members.searchNames(request, call.asOwner()),

    async *exportAnswers({ filter, pageToken }, call) {
      do {
        const batch = await clients.replay.exportAnswers({ filter, pageToken }, call.asOwner());
        yield batch;
        pageToken = batch.nextPageToken;
      } while (pageToken);
    },
  };
}
