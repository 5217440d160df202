import { ReplayServiceDefinition } from '@chessdrills/contracts/ranking';
import { reactToErasures, type ServiceContext } from '@chessdrills/runtime';
import { exportEventsRpc } from '../rpc/export-events';
import { historyRpc } from '../rpc/history';
import { replayRpc } from '../rpc/replay';
import type { RulesLog } from '../rules-log';
import { erasures } from '../schema';
import { visitsRpc } from '../studies/visits';
import { CheckpointStore } from './checkpoint-store';
import { Checkpoints } from './checkpoints';
import { replayJob } from './job';
import { pacedLogs } from './pacing';
import { Roster } from './roster';
import { Runs } from './runs';

const UPKEEP_MILLIS = 60_000;

export function startReplay(context: ServiceContext, rulesLog: RulesLog): void {
  const { background, db, jobs, server } = context;
  const [runs, store, roster] = [new Runs(context), new CheckpointStore(db), new Roster()];
  const checkpoints = new Checkpoints(store);
  // Two at a time, so that one long run does not hold up the slider.
  jobs().work(2, replayJob(context, runs, rulesLog, { roster, checkpoints }));
  background.repeat('drop expired replays', UPKEEP_MILLIS, () => runs.dropExpired());
  background.repeat('save replay’s checkpoints', UPKEEP_MILLIS, async (signal) => {
    const logs = pacedLogs(context, signal);
    await store.dropOutdated();
    await checkpoints.keepUp(logs, (await roster.catchUp(logs)).erased);
  });
  reactToErasures(context, erasures, async (playerId) => {
    await runs.forget(playerId);
    await store.forget(playerId);
  });
  server.add(ReplayServiceDefinition, {
    ...replayRpc(context, runs),
    ...historyRpc(context),
    ...exportEventsRpc(context, roster, rulesLog),
    ...visitsRpc(context),
  });
}
