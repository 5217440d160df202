import { Exercise, type DrillServiceImplementation, type Lists } from '@chessdrills/contracts/drill';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import type { ListChoice, SittingKind } from '@chessdrills/drills';
import {
  asPlayer,
  hasMember,
  invalid,
  Refusal,
  type Called,
  type Caller,
  type ServiceContext,
} from '@chessdrills/runtime';
import { randomBytes } from 'node:crypto';
import { runningQuestion } from '../domain/decide';
import { isRanked, type Player } from '../domain/player';
import { moduleOf } from '../drills/all';
import type { Order } from '../drills/module';
import type { Players } from '../players';
import { PositionSupply } from '../position-supply';
import { members } from '../schema';
import { channelOf, requirePracticeForKey } from './channel';
import { drawQuestion, drillIn, focusIn } from './exercise';
import { questionMessage } from './messages';

/** Why it cannot be played for a list, if it cannot. */
function onlyPractice(exercise: Exercise, caller: Caller): [reason: string, message: string] | undefined {
  if (exercise.libraryId) return ['LIBRARY_NOT_RANKED', 'A library of your choice is for practice, not a list.'];
  const isRankable = moduleOf(drillIn(exercise).$case).ranked && !focusIn(exercise) && channelOf(caller) === 'web';
  return isRankable ? undefined : ['PRACTICE_ONLY', 'This is for practice, not a list.'];
}

export function askRpc(
  context: ServiceContext,
  players: Players,
): Pick<DrillServiceImplementation<Called>, 'askQuestion'> {
  const { db, clock, clients } = context;
  const supply = new PositionSupply(clients);

  /** The view may be a moment behind, so billing has the last word on a "no". */
  async function isMember({ id, token }: Caller): Promise<boolean> {
    if (await hasMember(db, members, id, clock())) return true;
    return Boolean((await clients.billing.getMembership({}, { token })).membership);
  }

  async function listsFor(exercise: Exercise, asked: Lists, player: Player, caller: Caller): Promise<ListChoice> {
    const [named, obstacle] = [LIST_CHOICE.find(asked), onlyPractice(exercise, caller)];
    const lists = named ?? (obstacle ? 'none' : player.defaultLists);
    if (lists === 'none') return lists;
    if (obstacle) throw invalid(...obstacle);
    // Whoever names no list can practise even while billing is down.
    if (await (named ? isMember(caller) : isMember(caller).catch(() => false))) return lists;
    if (!named) return 'none';
    throw new Refusal('PERMISSION_DENIED', 'NOT_A_MEMBER', 'Only members are ranked. Become a member, or practise.');
  }

  function orderFor(exercise: Exercise, lists: ListChoice, player: Player, { id, token }: Caller): Order {
    const [drill, focus, ranked] = [drillIn(exercise), focusIn(exercise), isRanked({ lists })];
    const { level, series } = moduleOf(drill.$case).sitting(drill.value, ranked);
    const kind: SittingKind = { lists, level: focus ? null : level, series, focus };
    const draw = { ranked, libraryId: exercise.libraryId, token, recent: player.recent };
    return { context, playerId: id, player, kind, take: (pool, purpose) => supply.take(pool, purpose, draw) };
  }

  return {
    async askQuestion({ exercise = Exercise.create(), lists }, call) {
      const caller = asPlayer(call);
      const { state } = await players.execute(caller.id, async (moment, player) => {
        if (runningQuestion(player, moment)) return { type: 'Resume', ...moment };
        const order = orderFor(exercise, await listsFor(exercise, lists, player, caller), player, caller);
        const next = {
          kind: order.kind,
          drawn: await drawQuestion(exercise, order),
          channel: channelOf(caller),
          nonce: randomBytes(8).toString('hex'),
          newSitting: exercise.newSitting,
        };
        // The clock starts only now that the position is in hand, and only if someone still waits for it.
        call.signal.throwIfAborted();
        return { type: 'Ask', next, ...(await players.moment(player, clock())) };
      });
      requirePracticeForKey(caller, state.open);
      return { question: await questionMessage(state, { context, playerId: caller.id }) };
    },
  };
}
