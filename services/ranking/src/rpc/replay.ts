import { present } from '@chessdrills/contracts/present';
import { Replay, ReplayParameters, type ReplayServiceImplementation } from '@chessdrills/contracts/ranking';
import { REPLAY_STATE, TABLE } from '@chessdrills/contracts/spellings';
import {
  asAnalyst,
  invalid,
  nextPageTokenAt,
  noSuchMember,
  notAnOperator,
  pageSizeOf,
  parsePageToken,
  pause,
  Refusal,
  type Called,
  type ServiceContext,
} from '@chessdrills/runtime';
import { readRows } from '../replay/chunks';
import { hasEnded, noSuchReplay, type Run, type Runs } from '../replay/runs';
import { studyMessage } from '../studies/all';
import { named } from './named';
import { parametersIn } from './replay-parameters';

/** Well within a call's deadline. */
const MOST_WAIT_MILLIS = 3_000;

const resultOf = ({ result }: Run) => (result ? Replay.decode(result).result : undefined);

export function replayRpc(
  context: ServiceContext,
  runs: Runs,
): Pick<ReplayServiceImplementation<Called>, 'startReplay' | 'getReplay' | 'cancelReplay' | 'listReplayRows'> {
  async function replayMessage(run: Run): Promise<Replay> {
    const [parameters, result] = [ReplayParameters.decode(run.parameters), resultOf(run)];
    if (result?.$case === 'course' && parameters.kind?.$case === 'course') {
      const [member] = await named(context, [parameters.kind.value]);
      if (!member) throw noSuchMember();
      result.value = { ...result.value, username: member.username, simulated: member.simulated };
    }
    if (result?.$case === 'verification') {
      const { differences } = result.value;
      const known = await named(
        context,
        differences.filter(({ playerId }) => playerId),
      );
      const names = new Map(known.map(({ playerId, username }) => [playerId, { playerId, username }]));
      result.value.differences = differences.map((fact) => ({ ...fact, playerId: '', ...names.get(fact.playerId) }));
    }
    if (result?.$case === 'study') result.value = await studyMessage(context, result.value);
    return {
      ...run,
      parameters,
      state: REPLAY_STATE.value(run.state),
      createTime: new Date(run.createdAt),
      expireTime: new Date(run.expiresAt),
      result,
    };
  }

  return {
    async startReplay(request, call) {
      const { id, token } = asAnalyst(call);
      const { parameters, people } = await parametersIn(context, request.parameters);
      if (parameters.kind?.$case === 'study' && parameters.kind.value.topic === 'TOPIC_RETENTION') {
        // No key acts as an operator, so it is the owner's role that is asked for.
        const { roles } = await context.clients.account.getAccount({}, { token });
        if (!roles.includes('ROLE_OPERATOR')) throw notAnOperator();
      }
      const run = await runs.add(id, parameters, people, call.changeId);
      return { replay: await replayMessage(run) };
    },

    async getReplay({ id, waitMillis }, call) {
      const owner = asAnalyst(call);
      const [start, most] = [performance.now(), Math.min(waitMillis, MOST_WAIT_MILLIS)];
      for (;;) {
        const run = await runs.get(owner.id, id);
        const waited = performance.now() - start;
        if (hasEnded(run) || waited >= most || call.signal.aborted) return { replay: await replayMessage(run) };
        // Often at first, as most runs are short.
        await pause(Math.min(10 + waited / 8, most - waited), call.signal);
      }
    },

    async cancelReplay({ id }, call) {
      const owner = asAnalyst(call);
      await runs.cancel(owner.id, id);
      return { replay: await replayMessage(await runs.get(owner.id, id)) };
    },

    async listReplayRows(request, call) {
      const owner = asAnalyst(call);
      const table = TABLE.find(request.table);
      if (!table) throw invalid('INVALID_TABLE', 'Name a list or a points table.');
      const [offset, size] = [parsePageToken(request.pageToken), pageSizeOf(request)];
      const result = resultOf(await runs.get(owner.id, request.id));
      if (result?.$case !== 'lists') {
        throw new Refusal('FAILED_PRECONDITION', 'NO_ROWS', 'Only a finished replay of the lists has rows.');
      }
      const { whatIf, left } = present(result.value.tables.find((summary) => summary.table === request.table));
      const total = present(whatIf).listed + left;
      const rows = await readRows(context.db, request.id, table, offset, size);
      if (rows.length === 0 && offset < total) throw noSuchReplay();
      return {
        rows: await named(context, rows),
        total,
        nextPageToken: nextPageTokenAt(offset + size, total),
      };
    },
  };
}
