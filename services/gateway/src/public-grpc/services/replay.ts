import type { ReplayServiceImplementation } from '@chessdrills/contracts/api';
import { present } from '@chessdrills/contracts/present';
import type { Replay } from '@chessdrills/contracts/ranking';
import type { Clients } from '@chessdrills/runtime';
import type { Keyed } from '../key-guard';

const PROGRESS_MILLIS = 500;

const isUnfinished = ({ state }: Replay) => state === 'REPLAY_STATE_WAITING' || state === 'REPLAY_STATE_RUNNING';

export function replayApi(clients: Clients): ReplayServiceImplementation<Keyed> {
  return {
    startReplay: (request, call) => clients.replay.startReplay(request, call.asOwner()),
    getReplay: (request, call) => clients.replay.getReplay(request, call.asOwner()),
    cancelReplay: (request, call) => clients.replay.cancelReplay(request, call.asOwner()),
    listReplayRows: (request, call) => clients.replay.listReplayRows(request, call.asOwner()),

    async *runReplay(request, call) {
      // The start and the cancel must both go through, though the caller hangs up.
      const regardless = () => ({ token: call.asOwner().token });
      let replay = present((await clients.replay.startReplay(request, regardless())).replay);
      const { id } = replay;
      try {
        yield { replay };
        while (isUnfinished(replay)) {
          replay = present(
            (await clients.replay.getReplay({ id, waitMillis: PROGRESS_MILLIS }, call.asOwner())).replay,
          );
          yield { replay };
        }
      } finally {
        if (isUnfinished(replay)) await clients.replay.cancelReplay({ id }, regardless());
      }
    },
  };
}
