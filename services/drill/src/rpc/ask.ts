import { exerciseCodec, questionCodec } from '@chessdrills/contracts/codecs';
import type * as proto from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import {
  drawQuestion,
  drillOf,
  isRanked,
  questionBody,
  runningQuestion,
  seesAhead,
  type Exercise,
  type ListChoice,
  type Sources,
} from '@chessdrills/drills';
import { asPlayer, invalid, memberCheck, Refusal, type Called, type Caller } from '@chessdrills/runtime';
import { randomBytes } from 'node:crypto';
import { ownCards, ownGame } from '../cards/own-cards';
import type { DrillContext } from '../context';
import type { Player } from '../domain/player';
import { playerData, studying } from '../openings/studying';
import { PositionSupply } from '../position-supply';
import { currentProgress } from '../progress/view';
import { remoteEngine } from '../remote-engine';
import { members } from '../schema';
import { channelOf, requirePracticeForKey } from './channel';

const ENGINE_WAITS = ['POSITIONS_BEING_CHECKED', 'ENGINE_DOWN'];

/** Why it cannot be played for a list, if it cannot. */
function onlyPractice(exercise: Exercise, caller: Caller): [reason: string, message: string] | undefined {
  if (exercise.library) return ['LIBRARY_NOT_RANKED', 'A library of your choice is for practice, not a list.'];
  const isUsual = !exercise.focus && !exercise.fen && !seesAhead(exercise);
  const isRankable = drillOf(exercise).score && isUsual && channelOf(caller) === 'web';
  return isRankable ? undefined : ['PRACTICE_ONLY', 'This is for practice, not a list.'];
}

export function askRpc(context: DrillContext): Pick<proto.DrillServiceImplementation<Called>, 'askQuestion'> {
  const { db, clock, clients, players } = context;
  const hasMember = memberCheck(db, members);
  const supply = new PositionSupply(clients);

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

  async function sourcesFor(
    exercise: Exercise,
    lists: ListChoice,
    player: Player,
    { id, token }: Caller,
    signal: AbortSignal,
  ): Promise<Sources> {
    const [{ recent }, inPlay] = [player, await context.inPlay.current()];
    const draw = { ranked: isRanked({ lists }), libraryId: exercise.library ?? '', token, recent, inPlay };
    return {
      sitting: player.sitting,
      random: Math.random,
      retired: inPlay.retired,
      engine: remoteEngine(clients, token, signal),
      take: (pool, purpose) => supply.take(pool, purpose, draw),
      progress: () => currentProgress(context, id),
      studying: () => studying(context, id, player.version),
      ownCards: ownCards(context, { id, token }),
    };
  }

  /** A page that waits for the engine asks again and again, which uses up nothing. */
  async function refundWait(error: unknown, { id }: Caller): Promise<never> {
    if (error instanceof Refusal && ENGINE_WAITS.includes(error.reason)) await context.rates.spend('questions', id, -1);
    throw error;
  }

  return {
    async askQuestion({ lists, ...request }, call) {
      const [caller, exercise] = [asPlayer(call), exerciseCodec.decode(request.exercise)];
      const { state } = await players.execute(caller.id, async (conditions, player) => {
        if (runningQuestion(player, conditions)) return { type: 'Resume', ...conditions };
        await context.rates.spend('questions', caller.id);
        const played = await listsFor(exercise, lists, player, caller);
        const sources = await sourcesFor(exercise, played, player, caller, call.signal);
        const next = {
          ...(await drawQuestion(exercise, played, sources).catch((error: unknown) => refundWait(error, caller))),
          channel: channelOf(caller),
          nonce: randomBytes(8).toString('hex'),
          newSitting: exercise.newSitting ?? false,
        };
        // The clock starts only now that the position is in hand, and only if someone still waits for it.
        call.signal.throwIfAborted();
        return { type: 'Ask', next, ...(await players.conditions(player, clock())) };
      });
      requirePracticeForKey(caller, state.open);
      // A question can do without its opponent's name.
      const gameWith = (id: string) => ownGame(clients, caller, id).catch(() => undefined);
      const player = { ...playerData(db, caller.id), ownGame: gameWith };
      const question = await questionBody(state, present(state.open ?? undefined), clock(), player);
      return { question: questionCodec.encode(question) };
    },
  };
}
