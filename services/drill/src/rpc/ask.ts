import { exerciseCodec } from '@chessdrills/contracts/codecs';
import type * as proto from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { drawQuestion, drillOf, runningQuestion, seesAhead, type Exercise, type ListChoice } from '@chessdrills/drills';
import { asPlayer, invalid, memberCheck, Refusal, type Called, type Caller } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import type { Player } from '../domain/player';
import { members } from '../schema';
import type { Asking } from './asking';
import { channelOf, requirePracticeForKey } from './channel';

/** Why it cannot be played for a list, if it cannot. */
function onlyPractice(exercise: Exercise, caller: Caller): [reason: string, message: string] | undefined {
  if (exercise.library) return ['LIBRARY_NOT_RANKED', 'A library of your choice is for practice, not a list.'];
  const isUsual = !exercise.focus && !exercise.fen && !seesAhead(exercise);
  const isRankable = drillOf(exercise).score && isUsual && channelOf(caller) === 'web';
  return isRankable ? undefined : ['PRACTICE_ONLY', 'This is for practice, not a list.'];
}

export function askRpc(
  context: DrillContext,
  asking: Asking,
): Pick<proto.DrillServiceImplementation<Called>, 'askQuestion'> {
  const { db, clock, clients, players } = context;
  const hasMember = memberCheck(db, members);

  /** The view may be a moment behind, so billing has the last word on a "no". */
  async function isMember({ id, token }: Caller): Promise<boolean> {
    if (await hasMember(id, clock())) return true;
    return Boolean((await clients.billing.getMembership({}, { token })).membership);
  }

  async function listsFor(exercise: Exercise, asked: proto.Lists, player: Player, caller: Caller): Promise<ListChoice> {
    const [named, obstacle] = [LIST_CHOICE.find(asked), onlyPractice(exercise, caller)];
    const lists = named ?? (obstacle ? 'none' : player.defaultLists);
    if (lists === 'none') return lists;
    if (obstacle) throw invalid(...obstacle);
    // Whoever names no list can practise even while billing is down.
    if (await (named ? isMember(caller) : isMember(caller).catch(() => false))) return lists;
    if (!named) return 'none';
    throw new Refusal('PERMISSION_DENIED', 'NOT_A_MEMBER', 'Only members are ranked. Become a member, or practise.');
  }

  return {
    async askQuestion({ lists, ...request }, call) {
      const [caller, exercise] = [asPlayer(call), exerciseCodec.decode(request.exercise)];
      const { state } = await players.execute(caller.id, (conditions, player) => {
        if (runningQuestion(player, conditions)) return { type: 'Resume', ...conditions };
        return asking.command(player, call, async () => {
          const played = await listsFor(exercise, lists, player, caller);
          const sources = await asking.sources(player, call, { lists: played, library: exercise.library });
          return { ...(await drawQuestion(exercise, played, sources)), newSitting: exercise.newSitting };
        });
      });
      requirePracticeForKey(caller, state.open);
      return asking.reply(state, present(state.open ?? undefined), caller);
    },
  };
}
