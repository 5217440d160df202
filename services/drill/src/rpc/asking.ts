import { questionCodec } from '@chessdrills/contracts/codecs';
import {
  isRanked,
  questionBody,
  type AskedQuestion,
  type ListChoice,
  type NextQuestion,
  type Sources,
} from '@chessdrills/drills';
import { asPlayer, Refusal, type Called, type Caller } from '@chessdrills/runtime';
import { randomBytes } from 'node:crypto';
import { ownCards, ownGame } from '../cards/own-cards';
import type { DrillContext } from '../context';
import type { PlayerCommand } from '../domain/decide';
import type { Player } from '../domain/player';
import { playerData, studying } from '../openings/studying';
import { PositionSupply } from '../position-supply';
import { currentProgress } from '../progress/view';
import { remoteEngine } from '../remote-engine';
import { channelOf } from './channel';

const ENGINE_WAITS = ['POSITIONS_BEING_CHECKED', 'ENGINE_DOWN'];

type Call = Called & { signal: AbortSignal };
type Drawn = Omit<NextQuestion, 'channel' | 'nonce'>;

/** The steps of opening a question, whether the player chose its drill or Today did. */
export class Asking {
  private readonly supply: PositionSupply;

  constructor(private readonly context: DrillContext) {
    this.supply = new PositionSupply(context.clients);
  }

  async sources(player: Player, call: Call, wanted: { lists: ListChoice; library?: string }): Promise<Sources> {
    const [{ context }, { id, token }] = [this, asPlayer(call)];
    const [{ recent }, inPlay] = [player, await context.inPlay.current()];
    const draw = { ranked: isRanked(wanted), libraryId: wanted.library ?? '', token, recent, inPlay };
    return {
      sitting: player.sitting,
      rated: { ratings: player.ratings, calibration: context.calibrator.current },
      random: Math.random,
      retired: inPlay.retired,
      engine: remoteEngine(context.clients, token, call.signal),
      take: (pool, purpose) => this.supply.take(pool, purpose, draw),
      progress: () => currentProgress(context, id),
      studying: () => studying(context, id, player.version),
      ownCards: ownCards(context, { id, token }),
    };
  }

  /** The command that opens what is drawn. If nothing is, the open question stands. */
  async command(player: Player, call: Call, draw: () => Promise<Drawn | undefined>): Promise<PlayerCommand> {
    const [{ rates, players, clock }, caller] = [this.context, asPlayer(call)];
    await rates.spend('questions', caller.id);
    const drawn = await draw().catch(async (error: unknown) => {
      // A page that waits for the engine asks again and again, which uses up nothing.
      if (error instanceof Refusal && ENGINE_WAITS.includes(error.reason))
        await rates.spend('questions', caller.id, -1);
      throw error;
    });
    // The clock starts only now that the position is in hand, and only if someone still waits for it.
    call.signal.throwIfAborted();
    const conditions = await players.conditions(player, clock());
    if (!drawn) return { type: 'Resume', ...conditions };
    const next = { ...drawn, channel: channelOf(caller), nonce: randomBytes(8).toString('hex') };
    return { type: 'Ask', next, ...conditions };
  }

  async reply(player: Player, question: AskedQuestion, caller: Caller) {
    const { db, clients, clock } = this.context;
    // A question can do without its opponent's name.
    const gameWith = (id: string) => ownGame(clients, caller, id).catch(() => undefined);
    const own = { ...playerData(db, caller.id), ownGame: gameWith };
    return { question: questionCodec.encode(await questionBody(player, question, clock(), own)) };
  }
}
