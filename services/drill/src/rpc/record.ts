import { recordCodec } from '@chessdrills/contracts/codecs';
import type { DrillServiceImplementation } from '@chessdrills/contracts/drill';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { recordBody } from '@chessdrills/drills';
import { asPlayer, invalid, signedIn, type Called, type ServiceContext } from '@chessdrills/runtime';
import type { Player } from '../domain/player';
import type { Players } from '../players';
import { currentRules } from '../views/rules';

export function recordRpc(
  { db, clock }: ServiceContext,
  players: Players,
): Pick<DrillServiceImplementation<Called>, 'getRecord' | 'setDefaultLists' | 'resetRecord'> {
  const respond = async (player: Player) => ({
    record: recordCodec.encode({
      defaultLists: player.defaultLists,
      ...recordBody(player, await players.conditions(player, clock()), await currentRules(db)),
    }),
  });

  return {
    async getRecord(_request, call) {
      return respond(await players.load(signedIn(call).id));
    },

    async setDefaultLists(request, call) {
      const { id } = asPlayer(call);
      const lists = LIST_CHOICE.find(request.lists);
      if (!lists) throw invalid('INVALID_LIST', 'Name both lists, normal, blitz or none.');
      const { state } = await players.execute(id, (conditions) => ({
        type: 'ChooseDefaultLists',
        lists,
        ...conditions,
      }));
      return respond(state);
    },

    async resetRecord(request, call) {
      const { id } = asPlayer(call);
      const lists = LIST_CHOICE.find(request.lists);
      if (!lists || lists === 'none') throw invalid('INVALID_LIST', 'Name both lists, normal or blitz.');
      const { state } = await players.execute(
        id,
        (conditions) => {
          // One that was given up on and sent again must not land late, after further answers.
          call.signal.throwIfAborted();
          return { type: 'Reset', lists, ...conditions };
        },
        call.changeId,
      );
      return respond(state);
    },
  };
}
