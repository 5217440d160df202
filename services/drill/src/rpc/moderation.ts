import type { ModerationServiceImplementation } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import {
  asOperator,
  audited,
  existingMember,
  playerIdIn,
  Refusal,
  requiredReason,
  type Called,
  type OperatorAction,
  type ServiceContext,
} from '@chessdrills/runtime';
import { rankedAnswers } from '../domain/describe';
import type { Moderation } from '../domain/moderation';
import type { Players } from '../players';

export function moderationRpc(context: ServiceContext, players: Players): ModerationServiceImplementation<Called> {
  const { clients } = context;

  const moderate = (call: Called, action: OperatorAction & { playerId: string }, command: Moderation) =>
    audited(context, call, action, () =>
      players.execute(action.playerId, (conditions) => ({ ...command, ...conditions }), call.changeId),
    );

  return {
    async strikeAnswers(request, call) {
      const { token } = asOperator(call);
      const [reason, playerId] = [requiredReason(request.reason), await existingMember(context, request)];
      // Ranking has the answers indexed, so a strike never reads the stream.
      const strike = await clients.rankingAdmin.findAnswers({ playerId, selection: request.selection }, { token });
      const summary = `Struck ${rankedAnswers(strike.answers)}`;
      const { state } = await moderate(
        call,
        { kind: 'record.strike', summary, playerId, reason },
        { type: 'Strike', strike },
      );
      return { version: present(state.strikes.at(-1)), answers: strike.answers };
    },

    async undoStrike(request, call) {
      asOperator(call);
      const [reason, playerId] = [requiredReason(request.reason), await existingMember(context, request)];
      const action = { kind: 'record.undo-strike', summary: 'Undid a strike', playerId, reason } as const;
      await moderate(call, action, { type: 'UndoStrike', strikeVersion: request.version });
      return {};
    },

    async setListing({ unlisted, ...request }, call) {
      asOperator(call);
      const [reason, playerId] = [requiredReason(request.reason), await existingMember(context, request)];
      const action: OperatorAction = unlisted
        ? { kind: 'record.unlist', summary: 'Unlisted the member' }
        : { kind: 'record.relist', summary: 'Listed the member again' };
      await moderate(call, { ...action, playerId, reason }, { type: 'SetListing', unlisted });
      return {};
    },

    async dismissFlag({ reason, ...request }, call) {
      const { token } = asOperator(call);
      const playerId = playerIdIn(request);
      const { flag } = await clients.rankingAdmin.getMemberRecord({ playerId }, { token });
      if (!flag) throw new Refusal('FAILED_PRECONDITION', 'NOT_FLAGGED', 'This record is not flagged.');
      const action = { kind: 'record.dismiss-flag', summary: 'Dismissed a flag', playerId, reason } as const;
      await moderate(call, action, { type: 'DismissFlag' });
      return {};
    },
  };
}
