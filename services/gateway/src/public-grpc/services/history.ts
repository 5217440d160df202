import type { HistoryServiceImplementation } from '@chessdrills/contracts/api';
import type { Clients } from '@chessdrills/runtime';
import type { Keyed } from '../key-guard';

async function* batches<Request extends { pageToken: string }, Batch extends { nextPageToken: string }>(
  request: Request,
  read: (request: Request) => Promise<Batch>,
) {
  let { pageToken } = request;
  do {
    const batch = await read({ ...request, pageToken });
    yield batch;
    pageToken = batch.nextPageToken;
  } while (pageToken);
}

export function historyApi(clients: Clients): HistoryServiceImplementation<Keyed> {
  return {
    listHistory: (request, call) => clients.replay.listHistory(request, call.asOwner()),
    findMembers: (request, call) => clients.members.searchNames(request, call.asOwner()),

    exportAnswers: (request, call) => batches(request, (asked) => clients.replay.exportAnswers(asked, call.asOwner())),
    exportEvents: (request, call) => batches(request, (asked) => clients.replay.exportEvents(asked, call.asOwner())),
  };
}
